import { compareText, groupBy, lazy, memoized } from '@codegenie/contracts';
import { isTestCode } from '@codegenie/formats/test-names';
import {
  isPublishing,
  type Key,
  type LinkRules,
  publishes,
  publishingKeysOf,
  type SourceFile,
} from '@codegenie/graph';
import { Column } from '../store/entry.ts';
import type { GraphIndex } from '../store/graph-index.ts';

interface Files {
  /** Throws for a file that is still being extracted. */
  open(path: string): SourceFile | undefined;
  isChanged(path: string): boolean;
  changedPaths(): string[];
  languageOf(path: string): { readonly rules: LinkRules } | undefined;
}

type Listing = readonly [key: Key, path: string];

/** The files of one language that are product code, or else tests. */
interface Part {
  readonly has: (path: string) => boolean;
  /** Its changed files that have not been looked into, last first in line. */
  readonly unread: string[];
  readonly listings: Listing[];
  byKey?: ReadonlyMap<Key, readonly string[]>;
}

/** Which files publish what. A part is known once all of it is extracted, so tests hold no product up. */
export class Publishers {
  readonly #files: Files;
  readonly #stored: () => readonly Listing[];

  constructor(files: Files, previous: GraphIndex | undefined) {
    this.#files = files;
    this.#stored = lazy(() => (previous ? listingsIn(previous) : []));
  }

  of(name: string, rules: LinkRules, ofTests: boolean): readonly string[] {
    const part = this.#parts(rules)(ofTests);
    part.byKey ??= this.#index(part);
    return part.byKey.get(publishes(name)) ?? [];
  }

  readonly #parts = memoized((rules: LinkRules) =>
    memoized((ofTests: boolean): Part => {
      const has = (path: string): boolean =>
        this.#files.languageOf(path)?.rules === rules && isTestCode(path) === ofTests;
      return { has, unread: this.#files.changedPaths().filter(has), listings: [] };
    }),
  );

  #index({ has, unread, listings }: Part): Map<Key, string[]> {
    for (let path = unread.at(-1); path !== undefined; path = unread.at(-1)) {
      const file = this.#files.open(path);
      for (const key of file ? publishingKeysOf(file.facts) : []) listings.push([key, path]);
      unread.pop();
    }
    const isKept = memoized((path: string) => !this.#files.isChanged(path) && has(path));
    const all = listings.concat(this.#stored().filter(([, path]) => isKept(path)));
    return new Map(
      [...groupBy(all, ([key]) => key)].map(([key, found]) => [
        key,
        found.map(([, path]) => path).sort(compareText),
      ]),
    );
  }
}

/** A file's publishing keys are the first of its symbols' keys. */
function listingsIn(index: GraphIndex): Listing[] {
  const listings: Listing[] = [];
  for (const [position, path] of index.paths.entries()) {
    const start = index.get(position, Column.firstKey) + index.get(position, Column.targets);
    const end = start + index.get(position, Column.symbolKeys);
    for (let at = start; at < end && isPublishing(index.keys[at] as Key); at++)
      listings.push([index.keys[at] as Key, path]);
  }
  return listings;
}
