import { placeOf } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';
import type { NodeKind } from '../model.ts';
import type { FileView } from '../view/file-view.ts';
import type { Reached } from './model.ts';

/**
 * `calls` follows what can run a symbol, and takes any call that might. `holders` follows what can get
 * hold of it, and takes whoever has a class to have all its members but the static and private ones.
 * Each errs on the safe side.
 */
export type Mode = 'calls' | 'holders';

/** A reached symbol, with what the rules ask about it. */
export interface Subject {
  readonly reached: Reached;
  readonly view: FileView;
  readonly symbol: number;
  readonly kind: NodeKind;
  readonly name: string;
  hasUsers: boolean;
  hasProductUsers: boolean;
}

/** Product code does not know the names of what is in tests and examples. */
export function isApart(path: string): boolean {
  return isTestCode(path) || /^(?:example|benchmark|docs)$/.test(placeOf(path) ?? '');
}
