import { counted } from '@codegenie/contracts';
import { FormatError } from './format-error.ts';

/** A judgment: real configuration stays under 30 levels, and recursion is safe far beyond 100. */
export const MAX_DEPTH = 100;

/** Aliases let a short YAML file stand for an enormous tree. This counts them as expanded. */
export const MAX_VALUES = 2_000_000;

/** A long text counts as many values, since an alias can repeat it too. */
const CHARACTERS_PER_VALUE = 16;

export function tooDeep(line?: number): FormatError {
  return new FormatError(`nested deeper than the limit of ${MAX_DEPTH} levels`, line);
}

/** Returns `tree` if it is safe to walk: no cycle, and within the limits on depth and size. */
export function withinLimits<Tree>(tree: Tree): Tree {
  let values = 0;
  const visit = (node: unknown, depth: number): void => {
    values += typeof node === 'string' ? 1 + Math.floor(node.length / CHARACTERS_PER_VALUE) : 1;
    if (values > MAX_VALUES) {
      throw new FormatError(`more than the limit of ${counted(MAX_VALUES, 'value')}`);
    }
    if (typeof node !== 'object' || node === null) return;
    if (depth > MAX_DEPTH) throw tooDeep();
    for (const child of Array.isArray(node) ? node : Object.values(node)) visit(child, depth + 1);
  };
  visit(tree, 1);
  return tree;
}
