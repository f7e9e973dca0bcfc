import { type Language, quoteKeysOf, symbolKeysOf } from '@codegenie/graph';
import { type Linked, openLinker } from '@codegenie/graph/link';
import type { NewEntry } from '../store/entry.ts';
import { NotYet, type Workset } from './workset.ts';

export type Linking = Pick<NewEntry, 'record' | 'counts' | 'keys'>;

/**
 * Links files while others are still being extracted. A file that turns out to need one of those
 * waits for it. The result is the same in any order.
 */
export class LinkQueue {
  readonly linked = new Map<string, Linking>();
  readonly #workset: Workset;
  readonly #link: ReturnType<typeof openLinker>;
  /** Files that waited for the same one stay together, since they mostly go on to need the same. */
  readonly #ready: string[][] = [];
  readonly #waiting = new Map<string, string[][]>();

  constructor(workset: Workset) {
    this.#workset = workset;
    this.#link = openLinker(workset);
  }

  add(paths: string[]): void {
    if (paths.length > 0) this.#ready.push(paths.reverse());
  }

  /** Frees the files that wait for this one. */
  arrived(path: string): void {
    const freed = this.#waiting.get(path);
    if (freed) this.#ready.push(freed.flat());
    this.#waiting.delete(path);
  }

  /** Tries one file. False if none is ready. */
  step(): boolean {
    const group = this.#ready.pop();
    const path = group?.at(-1);
    if (!group || path === undefined) return false;
    try {
      const { rules } = this.#workset.languageOf(path) as Language;
      this.linked.set(path, linkingOf(this.#link(path, rules)));
      if (group.pop() && group.length > 0) this.#ready.push(group);
    } catch (error) {
      if (!(error instanceof NotYet)) throw error;
      const others = this.#waiting.get(error.path);
      if (others) others.push(group);
      else this.#waiting.set(error.path, [group]);
    }
    return true;
  }
}

function linkingOf({ facts, links, tally, targets, unresolved, reads }: Linked): Linking {
  const symbolKeys = symbolKeysOf(facts);
  const counts = {
    targets: targets.length,
    symbolKeys: symbolKeys.length,
    unresolvedCalls: unresolved.length,
    symbols: facts.symbols.count - 1,
    ...tally,
  };
  return {
    record: { facts: facts.bytes, links },
    counts,
    keys: new Int32Array(targets.concat(symbolKeys, unresolved, reads, quoteKeysOf(facts))),
  };
}
