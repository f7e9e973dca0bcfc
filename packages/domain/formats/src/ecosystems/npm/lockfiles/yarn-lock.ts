import { lockfileFormat } from './lockfile.ts';
import { parseBerryLock } from './yarn-berry.ts';
import { parseClassicLock } from './yarn-classic.ts';

export const yarnLock = lockfileFormat(['yarn.lock'], async (content, lockfile) =>
  isBerryLockfile(content)
    ? parseBerryLock(content, lockfile)
    : parseClassicLock(content, lockfile),
);

/** Yarn 2 and later, known as Berry, keep the file's name and write another format. */
export function isBerryLockfile(content: string): boolean {
  return /^"?__metadata"?:/m.test(content);
}
