/* What reading a page of documentation needs. Unlike the main entry point, it does not load zod. */

export { isVoid, parseRecord } from './conventions/decisions.ts';
export { OPENING_LENGTH } from './conventions/prose.ts';
export { pageTitle } from './conventions/title.ts';
