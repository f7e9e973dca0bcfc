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
  /** The file that declares the command, or whose tool provides it. */
  source: z.string(),
});

export type Command = z.infer<typeof commandSchema>;

const PURPOSE_BY_NAME: readonly (readonly [Purpose, RegExp])[] = [
  ['typecheck', /^(?:type-?check|tsc|types|typing|mypy|pyright|(?:check|lint|test)-types?)(?:-|$)/],
  ['install', /^(?:bootstrap|setup|deps|install-deps)$/],
  ['build', /^(?:build|compile|bundle|assemble)(?:-|$)/],
  ['test', /^(?:tests?|e2e|coverage|(?:unit|integration)-?tests?)(?:-|$)/],
  ['lint', /^(?:lint|eslint|clippy|vet)(?:-|$)/],
  ['format', /^(?:format|fmt|prettier)(?:-|$)/],
  ['run', /^(?:start|dev|serve)(?:-|$)|^run$/],
  ['release', /^(?:release|publish|deploy)(?:-|$)/],
];

/** What a script or task is for, going by the conventional meaning of its name. */
export function purposeOf(name: string): Purpose {
  const words = name.toLowerCase().replace(/[:_./ ]/g, '-');
  return PURPOSE_BY_NAME.find(([, pattern]) => pattern.test(words))?.[0] ?? 'other';
}

/** Joins words into a command line. Names from the repository stay text in it. */
export function commandLine(...words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
