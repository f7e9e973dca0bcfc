import { isPlainGlob, untrustedGlobMatcher } from '@codegenie/contracts';
import { folderOf, isInside, resolvePath } from '@codegenie/formats/paths';
import type { Words } from '../suite.ts';
import { GLOB } from './runner.ts';

/** For a runner whose operands are files, folders and globs. */
export function pathsCover(operands: Words, isRecursive: boolean): (path: string) => boolean {
  const all = operands.map((operand) => resolvePath('.', operand));
  const globs = all.filter((operand) => GLOB.test(operand) && isPlainGlob(operand));
  const matches = globs.length > 0 ? untrustedGlobMatcher(globs) : undefined;
  return (path) =>
    all.some((one) =>
      isRecursive ? isInside(one, path) : one === path || one === folderOf(path),
    ) || matches?.(path) === true;
}
