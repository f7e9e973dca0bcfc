import type { ZodType } from 'zod';
import type { Message } from './messages.ts';
import type { Model, Usage } from './models.ts';
import type { Role } from './roles.ts';
import type { Toolbox, ToolOutcome } from './tools.ts';

/** The layers of a prompt that vary. They are given anew with each request, so no compaction loses them. */
export interface Brief {
  readonly task: string;
  /** Built-in, user's and project's, in that order. */
  readonly rules?: readonly string[];
  /** The plan, the context bundle and what the project has learnt. */
  readonly architecture?: string;
  readonly evidence?: string;
}

/** What an agent has done, in order. It is durable before its next step is taken. */
export type Step =
  | { readonly kind: 'message'; readonly message: Message; readonly usage?: Usage }
  | { readonly kind: 'effect'; readonly callId: string }
  | { readonly kind: 'outcome'; readonly callId: string; readonly outcome: ToolOutcome }
  | {
      readonly kind: 'summary';
      readonly text: string;
      /** How many of the first messages it stands for. They are kept. */
      readonly covers: number;
      readonly usage: Usage;
    };

export interface Assignment<Result> {
  readonly role: Role;
  readonly brief: Brief;
  /**
   * Empty for a new agent. An effect with no outcome is told as interrupted, and is never run again.
   * Steps that reach an ending give it again: add a user's message to go on from there.
   */
  readonly steps: readonly Step[];
  /** The agent ends by calling the tool `finish` with this. With none, it ends with its text. */
  readonly result?: ZodType<Result>;
}

export interface AgentHost {
  /** Fails with `budget_spent` once the run's tokens are. */
  readonly model: Model;
  readonly toolbox: Toolbox;
  readonly signal: AbortSignal;
  record(step: Step): void;
  /** What is shown and never kept. */
  show(
    news:
      | { readonly kind: 'text' | 'output'; readonly delta: string }
      /** With `startsOver`, the text of the reply so far is void. */
      | { readonly kind: 'warning'; readonly text: string; readonly startsOver?: boolean },
  ): void;
  /** Clocks stand still while this is true. */
  isAsking(): boolean;
}

export type Ending<Result> =
  | { readonly status: 'finished'; readonly result: Result }
  /** A lost worker can be started again from the same steps. */
  | { readonly status: 'lost' | 'timed_out' | 'stuck' | 'cancelled'; readonly reason: string };

/** Errors of the model, such as a bad key or a spent budget, are thrown. */
export type RunWorker = <Result = string>(
  assignment: Assignment<Result>,
  host: AgentHost,
) => Promise<Ending<Result>>;
