/** The member under which a type's call signatures are declared. */
export const CALL_NAME = '@call';
