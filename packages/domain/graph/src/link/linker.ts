import type { Facts } from '../facts/facts.ts';
import type { Key } from '../keys.ts';
import { Evaluation } from './evaluation.ts';
import { type LinkedFile, linkFile } from './link-file.ts';
import type { LinkRules, Program } from './program.ts';

export interface Linked extends LinkedFile {
  readonly facts: Facts;
  /** What the result stands on. It holds until one of these keys changes, or the file does. */
  readonly reads: readonly Key[];
}

/** Links files of one program, in any order and to the same result. */
export function openLinker(program: Program): (path: string, rules: LinkRules) => Linked {
  const evaluation = new Evaluation(program);
  const { modules, cells } = evaluation;
  return (path, rules) => {
    const unit = modules.unit(path, rules);
    const { result, keys } = cells.track(() => linkFile(unit, evaluation));
    // Tests are often half of the code, and hardly anything imports them.
    if (unit.isTest) modules.release(path);
    unit.forgetLocals();
    return { ...result, facts: unit.facts, reads: [...keys] };
  };
}
