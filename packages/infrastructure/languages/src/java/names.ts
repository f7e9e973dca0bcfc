/** As the JVM and its stack traces name it. */
export const CONSTRUCTOR = '<init>';

/** The member of a functional interface that stands for its one abstract method. */
export const CALL_NAME = '@call';
