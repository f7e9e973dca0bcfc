import { isTestCode } from '@codegenie/formats/test-names';
import type { Key } from '../keys.ts';
import { Evaluation } from './evaluation.ts';
import { type LinkedFile, linkFile } from './link-file.ts';
import type { LinkRules, Program } from './program.ts';

export interface Linked extends LinkedFile {
  /** What the result stands on. It holds until one of these keys changes, or the file does. */
  readonly reads: readonly Key[];
}

/** Links files of one program, in any order and to the same result. */
export function openLinker(program: Program): (path: string, rules: LinkRules) => Linked {
  const evaluation = new Evaluation(program);
  return (path, rules) => {
    const unit = evaluation.modules.unit(path, rules);
    const { result, keys } = evaluation.cells.track(() => linkFile(unit, evaluation));
    // Tests are often half of the code, and hardly anything imports them.
    if (isTestCode(path)) evaluation.modules.release(path);
    return { ...result, reads: [...keys] };
  };
}
