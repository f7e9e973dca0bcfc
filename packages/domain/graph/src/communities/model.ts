/** Files that use each other more than they use the rest. */
export interface Community {
  /** The path of its most central file. */
  readonly id: string;
  readonly name: string;
  /** The share of its files' ties that stay inside it. */
  readonly cohesion: number;
  /** Its product code, the most central first. */
  readonly files: string[];
  readonly tests: string[];
  /** The symbols that the most files use. */
  readonly centralSymbols: string[];
  /** The other communities that it uses, the most first. */
  readonly uses: { readonly id: string; readonly weight: number }[];
}

export interface Communities {
  readonly resolution: number;
  readonly modularity: number;
  /** The largest first. */
  readonly communities: Community[];
  /** Product code with no tie to other product code. */
  readonly loose: string[];
}

/** For each file, the weight of its tie to each other file. */
export type Weights = ReadonlyMap<string, ReadonlyMap<string, number>>;
