export type { Command } from './command-schema.ts';
export * from './purposes.ts';

/** Joins words into a command line. Names from the repository stay text in it. */
export function commandLine(...words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}

/** Sets a variable, given as `NAME=value`, for the command that follows. */
export function assignmentOf(variable: string): string {
  const at = variable.indexOf('=') + 1;
  return variable.slice(0, at) + commandLine(variable.slice(at));
}
