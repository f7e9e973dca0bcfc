import { Evaluation } from './evaluation.ts';
import type { Key } from './keys.ts';
import { FileLinker, type LinkedFile } from './link-file.ts';
import type { LinkRules, Program } from './program.ts';

export interface Linked extends LinkedFile {
  /** What the result stands on. It holds until one of these keys changes, or the file does. */
  readonly reads: readonly Key[];
}

/** Links files of one program, in any order and to the same result. */
export function openLinker(program: Program): (path: string, rules: LinkRules) => Linked {
  const evaluation = new Evaluation(program);
  return (path, rules) => {
    const linker = new FileLinker(evaluation.modules.unit(path, rules), evaluation);
    const { result, keys } = evaluation.cells.track(() => linker.link());
    return { ...result, reads: [...keys] };
  };
}
