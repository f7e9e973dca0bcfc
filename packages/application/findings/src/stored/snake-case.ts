import { separated } from '@codegenie/contracts';

/** An answer with its fields named as they are on disk. */
export function inSnakeCase(answer: object): Record<string, unknown> {
  const snake = (key: string): string => separated(key, '_').toLowerCase();
  return JSON.parse(JSON.stringify(answer), (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).map(([key, value]) => [snake(key), value]))
      : part,
  );
}
