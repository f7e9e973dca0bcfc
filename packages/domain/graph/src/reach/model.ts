/** How a change gets from one node to the next. Each reads as "the next one … the one before". */
export const HOWS = [
  'changed',
  'calls',
  'references',
  'extends',
  'overrides',
  'imports',
  /** It calls a method that the one before overrides or implements. */
  'dispatches',
  /** The one before is its constructor, or a member that code which the graph cannot see may run. */
  'contains',
  /** It loads with the one before: as a file of one Go package, or a test below a `conftest.py`. */
  'accompanies',
  /** It has an unresolved call of that name. */
  'namesake',
  /** It has a string with that name. */
  'names',
  /** It takes a module as a whole, with the one before in it. */
  'holds',
] as const;
export type How = (typeof HOWS)[number];

/** Where a walk starts. A file stands for what it does as it loads. */
export interface Seed {
  readonly id: string;
  /** As a user reads it, such as `deleted`. */
  readonly cause: string;
  /** Of a file that the change breaks: the name or module that it no longer finds. */
  readonly needs?: string;
  /** Set if it is not known to have changed, but only may have. */
  readonly isPossible?: boolean;
  /** Set if its signature has changed, which concerns what overrides it. */
  readonly isReshaped?: boolean;
  /** Set if all that matters beyond it in its language is a seed too, so that only strings lead on. */
  readonly isEnd?: boolean;
}

export interface Reached {
  readonly id: string;
  readonly path: string;
  readonly how: How;
  /** In `path`, where the step is taken. */
  readonly line?: number | undefined;
  /** The step before. A seed has none. */
  readonly via?: Reached | undefined;
  readonly seed: Seed;
  readonly distance: number;
  /** Whether some step of the way is only possible. */
  readonly isPossible: boolean;
  /** Whether some step goes by a method's name or its base, and so may be of another class. */
  readonly isLoose: boolean;
  /** Whether some step goes through a base that other product code implements too. */
  readonly hasRivals: boolean;
}

/** The language itself runs these, with no call in the text. */
export const IMPLICIT = /^__\w+__$|^\[|^(?:toString|toJSON|valueOf|then)$/;
