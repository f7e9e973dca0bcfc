import type { Hasher, WorkingTree } from '@codegenie/contracts';
import type { Occasion, Step } from './events.ts';
import type { Run } from './run.ts';

export interface Plan {
  readonly occasion: Occasion;
  readonly steps: readonly Step[];
  readonly mode: Run['mode'];
  readonly refusal: string | undefined;
}

/**
 * Equal for two runs that would give the same answer. It covers the files and not the graph, which a
 * run itself changes. It covers the checkout, so that a log which came with the repository answers nothing.
 */
export function fingerprintOf(plan: Plan, tree: WorkingTree, hasher: Hasher): string {
  const { occasion, steps, mode, refusal } = plan;
  const { event, goal, files, command, log, conversation } = occasion;
  const readsFiles = mode === 'execute' && refusal === undefined && steps.length > 0;
  const state = [tree.checkout, readsFiles && contentOf(tree, hasher)];
  const asked = [event, goal, files.toSorted(), command, log, conversation];
  return hasher.identity(JSON.stringify([asked, steps, mode, refusal, state]));
}

function contentOf(tree: WorkingTree, hasher: Hasher): string {
  const hashes = tree.files.map((path) => `${path} ${tree.contentHash(path, 'whole')}`);
  tree.saveHashes();
  return hasher.contentOfAll([tree.commit ?? '', ...hashes]);
}
