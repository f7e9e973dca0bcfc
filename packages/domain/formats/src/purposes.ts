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
