import * as z from 'zod';

/** In the order in which a newcomer needs them. */
export const PURPOSES = [
  'install',
  'build',
  'test',
  'lint',
  'typecheck',
  'format',
  'run',
  'release',
  'other',
] as const;

export type Purpose = (typeof PURPOSES)[number];

export const commandSchema = z.object({
  purpose: z.enum(PURPOSES),
  /** Runnable as written, in a POSIX shell, from the folder of the package that has it. */
  command: z.string(),
  /** What the command runs in its turn, such as the body of a script. */
  runs: z.string().optional(),
  /** Set if it does only a part of its purpose or more than that, such as `build:css`. */
  narrow: z.literal(true).optional(),
  /** The file that declares the command, or whose tool provides it. */
  source: z.string(),
});

export type Command = z.infer<typeof commandSchema>;

/** Joins words into a command line. Names from the repository stay text in it. */
export function commandLine(...words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
