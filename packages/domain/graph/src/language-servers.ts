/** The languages that have a server, by the names that the graph has for them. */
export const SERVED_LANGUAGES = ['typescript', 'python', 'rust', 'go'] as const;

/** Why a server was not asked all that it should have been. These are stable, as error codes are. */
export const SERVER_FAILURES = [
  'lsp_not_found',
  'lsp_command_not_allowed',
  'lsp_probe_failed',
  'lsp_resolve_failed',
  'lsp_timeout',
] as const;

export interface ServerFailure {
  readonly reason: (typeof SERVER_FAILURES)[number];
  readonly message: string;
}

/** Where a name starts, counted as in a `Place`. */
export interface Spot {
  readonly line: number;
  readonly column: number;
}

/** What a server gives as a name's definition. */
export type Definition =
  /** In a file of the repository. `name` is the text that the server marks there. */
  | (Spot & { readonly path: string; readonly name: string; readonly external?: undefined })
  /** Elsewhere: a package's id, or `builtin`. Neither for a place such as a build's output. */
  | { readonly path?: undefined; readonly external?: string | undefined };

export interface Inquiry<Question extends Spot> {
  /** By path, in the order in which to ask. */
  readonly questions: ReadonlyMap<string, readonly Question[]>;
  /** Undefined for what is no readable file of the repository. */
  readText(path: string): Promise<string | undefined>;
  /** Takes each answer as it comes, so that none is lost if the server then fails. */
  onAnswer(question: Question, definitions: readonly Definition[]): void;
  /** For everything: starting, loading and answering. */
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

export interface InquiryOutcome {
  readonly failure?: ServerFailure | undefined;
  /** What the server said that may explain poor answers, such as that dependencies are missing. */
  readonly warning?: string | undefined;
}

/** The port to one language's server. */
export interface LanguageServer {
  readonly name: string;
  readonly language: (typeof SERVED_LANGUAGES)[number];
  reads(path: string): boolean;
  /** Starts it, asks, and stops it. Whatever the server does is an outcome, and no error. */
  findDefinitions<Question extends Spot>(inquiry: Inquiry<Question>): Promise<InquiryOutcome>;
}
