import { nameOf } from '@codegenie/formats/paths';
import type { Labelled } from '@codegenie/graph';
import { canBeBuiltTogether } from './constraints.ts';
import { partsOf } from './names.ts';

/** The `go` command passes over a file whose name starts with `_` or `.`. */
export function takes(path: string): 'always' | 'for tests' | undefined {
  if (!path.endsWith('.go') || /^[_.]/.test(nameOf(path))) return undefined;
  return path.endsWith('_test.go') ? 'for tests' : 'always';
}

/** A folder may also hold an external test package, and programs that are run by their file's name. */
export function sees(from: Labelled, file: Labelled, isImported: boolean): boolean {
  const [ours, theirs] = [partsOf(from.label), partsOf(file.label)];
  const isSame = ours.packageName === theirs.packageName;
  if (isImported ? isNeverImported(theirs.packageName) && !isOwnTest(ours, theirs) : !isSame)
    return false;
  return canBeBuiltTogether([from.path, ours.constraint], [file.path, theirs.constraint]);
}

function isNeverImported(packageName: string): boolean {
  return packageName === 'main' || packageName.endsWith('_test');
}

/** Package `main_test` may import `main`. */
function isOwnTest(ours: { packageName: string }, theirs: { packageName: string }): boolean {
  return ours.packageName === `${theirs.packageName}_test`;
}
