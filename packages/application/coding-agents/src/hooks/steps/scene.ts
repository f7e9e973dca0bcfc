import type { WorkingTree } from '@codegenie/contracts';
import { isInside, resolvePath } from '@codegenie/formats/paths';
import type { HookPorts } from '../../ports.ts';
import type { Occasion } from '../events.ts';

/** What a step works with. */
export interface Scene {
  readonly occasion: Occasion;
  readonly tree: WorkingTree;
  readonly ports: HookPorts;
  readonly signal: AbortSignal;
}

/** Whether somebody has asked, and so expects an answer and a saved report even if there is no news. */
export function isAsked({ occasion }: Scene): boolean {
  return occasion.conversation === undefined;
}

/** A path as it is spelled from the root. It is meant from the current folder, or else from the root. */
export function pathOf(typed: string, { tree, ports }: Scene): string {
  const fromHere = ports.pathFromRoot(typed);
  const fromRoot = resolvePath('.', typed);
  const exists = (folder: string): boolean => tree.files.some((path) => isInside(folder, path));
  return [fromHere, fromRoot].find(exists) ?? (fromHere.startsWith('../') ? fromRoot : fromHere);
}
