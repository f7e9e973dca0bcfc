import {
  currentTasks,
  type Integration,
  type SessionEvent,
  type State,
  type Task,
} from '@codegenie/agent-model';
import { messageOf, throwIfAborted } from '@codegenie/contracts';
import type { Journal } from './journal.ts';
import type { RuntimeOptions, RuntimePorts } from './ports.ts';

/* Judgments. No compaction shortens a brief, so in a small window it must leave room for the work. */
const BUNDLE_TOKENS = 12_000;
const BUNDLE_SHARE = 0.15;

/** What one step works with. */
export interface Run {
  readonly ports: RuntimePorts;
  readonly options: RuntimeOptions;
  readonly journal: Journal;
  /** Live: it shows each event as soon as that is recorded. */
  readonly state: State;
  readonly signal: AbortSignal;
}

/**
 * Does the work of one state, and gives the event that leaves it. It may be stopped anywhere and
 * started again, so it learns from the projections what is already done.
 */
export type StepOfState = (run: Run) => SessionEvent | Promise<SessionEvent>;

/** A step that has been stopped decides nothing more. */
export function decide({ journal, signal }: Run, event: SessionEvent, route?: string): void {
  throwIfAborted(signal);
  journal.record(event, route);
}

export async function confirm({ journal, options, signal }: Run, text: string): Promise<boolean> {
  return (
    options.isAttended && (await journal.ask({ kind: 'confirmation', text }, signal)) === 'yes'
  );
}

export function integrationOf({ state }: Run): Integration {
  return state.session.integration as Integration;
}

export function taskOf({ state }: Run, key: string): Task {
  return state.tasks.get(key) as Task;
}

export function plannedTasks({ state }: Run): Task[] {
  return currentTasks(state).filter(({ status }) => status !== 'dropped');
}

/** Work goes on without one, since it may be there to mend what keeps the code from being read. */
export async function bundleOf(
  { ports, signal }: Run,
  root: string,
  goal: string,
  files: readonly string[] = [],
): Promise<string> {
  const share = Math.floor(ports.model.capabilities.contextWindow * BUNDLE_SHARE);
  try {
    return await ports.code.bundle(root, goal, files, Math.min(BUNDLE_TOKENS, share), signal);
  } catch (error) {
    throwIfAborted(signal);
    return `There is no context bundle: ${messageOf(error)}`;
  }
}
