import type { ChangeKind } from './report.ts';

/** What a plan says of the code, whether in a claims file or in prose. */
export interface Claims {
  readonly mentions: readonly Mention[];
  /** "It is limited to …" */
  readonly scopes: readonly Scope[];
  /** "It does not affect …" */
  readonly exclusions: readonly Exclusion[];
}

export interface Mention {
  readonly name: string;
  readonly line?: number;
  readonly changeKind?: ChangeKind | undefined;
  /** An entry of a claims file, a code span, or a word of the prose that looks like code. */
  readonly source: 'claims' | 'code' | 'prose';
  /** Set if the plan says outright that it exists. */
  readonly isSaidToExist?: boolean;
  /** Set if it is only where a change is made, as in "add a test to …". */
  readonly isPlace?: boolean;
  /** The other names in its sentence and above it, the nearest first. They tell namesakes apart. */
  readonly near: readonly string[];
}

export interface Scope {
  readonly subject: string;
  readonly line?: number;
}

export interface Exclusion extends Scope {
  /** Whether it is a name from the code, and not a description such as "the login flow". */
  readonly isName: boolean;
}
