import { CodegenieError, type ErrorCode, type Hasher } from '@codegenie/contracts';
import type { FindingFolder } from './stored/finding-folder.ts';
import { SESSION, type Session, type Turn, VERIFIED } from './stored/formats.ts';

type State = Session['state'] | 'none';
type Action = 'start' | Turn['kind'] | 'finalize' | 'abort';

const NEXT: Readonly<Record<State, Partial<Record<Action, Session['state']>>>> = {
  none: { start: 'open' },
  open: { agent_question: 'waiting_for_user', abort: 'aborted' },
  waiting_for_user: { user_answer: 'waiting_for_agent', abort: 'aborted' },
  waiting_for_agent: {
    agent_question: 'waiting_for_user',
    finalize: 'finalized',
    abort: 'aborted',
  },
  finalized: {},
  aborted: { start: 'open' },
};

/** What each state is, and what may be done in it. */
const SITUATIONS: Readonly<Record<State, string>> = {
  none: 'has not been started. Start it first.',
  open: 'is open, with no question yet. Append an agent_question, or abort it.',
  waiting_for_user: 'has a question with no answer. Append the user_answer, or abort it.',
  waiting_for_agent:
    'has every question answered. Append an agent_question, finalize it or abort it.',
  finalized: 'is finalized, and cannot change. To go on, extract the finding into a new run.',
  aborted: 'was aborted. Start it again; the aborted transcript is kept.',
};

/** The state that an action leads to. Fails if the action is not allowed. */
export function stateAfter(action: Action, folder: FindingFolder): Session['state'] {
  const state = folder.read(SESSION)?.state ?? 'none';
  const next = NEXT[state][action];
  if (next) return next;
  throw new CodegenieError(
    refusalOf(action, state),
    `The verification of "${folder.ids.findingId}" ${SITUATIONS[state]}`,
  );
}

/** The session in the state that an action leads to. */
export function sessionAfter(action: Exclude<Action, 'start'>, folder: FindingFolder): Session {
  const state = stateAfter(action, folder);
  return { ...(folder.read(SESSION) as Session), state };
}

function refusalOf(action: Action, state: State): ErrorCode {
  if (state === 'none') return 'no_session';
  if (state === 'finalized' || state === 'aborted') return `already_${state}`;
  if (action === 'start') return 'illegal_transition';
  if (action !== 'finalize') return 'alternation_violation';
  return state === 'open' ? 'no_clarification_round' : 'unanswered_question';
}

export function digestOf(transcript: readonly Turn[], hasher: Hasher): string {
  return hasher.identity(JSON.stringify(transcript));
}

/** Whether the transcript is still the one that was finalized. */
export function isIntact(folder: FindingFolder, hasher: Hasher): boolean {
  const { transcript = [] } = folder.read(SESSION) ?? {};
  return folder.read(VERIFIED)?.transcript_digest === digestOf(transcript, hasher);
}
