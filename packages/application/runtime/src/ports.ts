import type {
  Knowledge,
  Model,
  OpenToolbox,
  RunWorker,
  SessionStore,
} from '@codegenie/agent-model';
import type {
  AgentRun,
  AgentTask,
  Gate,
  Severity,
  Snapshots,
  UserCheckout,
  Worktree,
} from '@codegenie/contracts';

interface Place {
  readonly path: string;
  readonly line: number;
}

/** What the graph says of a change. */
export interface Assessment {
  /** Whether any symbol has changed. */
  readonly changesCode: boolean;
  /** Together they run the affected tests, but for the unrunnable. */
  readonly testCommands: readonly string[];
  readonly unrunnableTests: readonly string[];
  readonly flags: readonly (Place & {
    readonly gate: Gate;
    readonly severity: Severity;
    readonly symbol: string;
    readonly message: string;
  })[];
  readonly verdict: 'clean' | 'concerning' | 'regression';
  /** Uses of what is gone, and imports that no longer lead anywhere. */
  readonly broken: readonly (Place & { readonly name: string })[];
  readonly newCycles: readonly (readonly string[])[];
}

/** codegenie's questions, of the checkout at `root`. */
export interface Code {
  /** In Markdown. Files that do not exist yet are passed over, here and below. */
  bundle(
    root: string,
    goal: string,
    files: readonly string[],
    tokens: number,
    signal: AbortSignal,
  ): Promise<string>;
  /** The other files that a change to these could affect. */
  reach(root: string, files: readonly string[], signal: AbortSignal): Promise<string[]>;
  assess(root: string, base: string, signal: AbortSignal): Promise<Assessment>;
}

/** Those of one session. */
export interface SessionWorktrees {
  /** With the user's installed packages. */
  make(name: string, commit: string): Promise<Worktree>;
  reopen(path: string): Promise<Worktree | undefined>;
  clear(): Promise<void>;
}

export interface RuntimePorts {
  readonly store: SessionStore;
  readonly knowledge: Knowledge;
  readonly model: Model;
  readonly runWorker: RunWorker;
  /** The user's agent command, if that is the executor. */
  readonly runExecutor?: ((task: AgentTask) => Promise<AgentRun>) | undefined;
  readonly openToolbox: OpenToolbox;
  readonly code: Code;
  readonly worktrees: SessionWorktrees;
  readonly checkout: Pick<UserCheckout, 'head' | 'uncommitted' | 'leaveBranch'>;
  readonly snapshots: Snapshots;
  /** The user's, and then the project's. */
  rules(): readonly string[];
  hash(text: string): string;
  redact(text: string): string;
  now(): Date;
  close(): Promise<void>;
}

export interface RuntimeOptions {
  readonly root: string;
  readonly budgetTokens: number;
  readonly parallelTasks: number;
  readonly isAttended: boolean;
  readonly acceptsPlans: boolean;
}
