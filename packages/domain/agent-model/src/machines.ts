import { CodegenieError } from '@codegenie/contracts';
import type { EventType } from './events.ts';

export type MainState =
  | 'IDLE'
  | 'CLASSIFYING'
  | 'ANSWERING'
  | 'DELEGATING'
  | 'ARCHITECTURE_DESIGNING'
  | 'ARCHITECTURE_REVISING'
  | 'CONFIRMING'
  | 'SCHEDULING'
  | 'EXECUTING'
  | 'INTERRUPTING'
  | 'SUMMARIZING'
  | 'DIRECT_MODE';

export type SchedulerState =
  | 'IDLE'
  | 'LOADING_GRAPH'
  | 'PLANNING_WAVE'
  | 'DISPATCHING'
  | 'MONITORING'
  | 'COLLECTING_RESULTS'
  | 'MERGING'
  | 'REVIEWING_WAVE'
  | 'REPAIRING_OR_CONTINUING'
  | 'COMPLETED'
  | 'BLOCKED'
  | 'CANCELLED';

type Transitions<State extends string> = Readonly<
  Record<State, Readonly<Partial<Record<EventType, State>>>>
>;

const STOPPABLE = { 'request.stopped': 'SUMMARIZING' } as const;
const REVISABLE = { ...STOPPABLE, 'revision.requested': 'ARCHITECTURE_REVISING' } as const;

const MAIN_TRANSITIONS: Transitions<MainState> = {
  IDLE: {
    'request.started': 'CLASSIFYING',
    'request.reopened': 'SCHEDULING',
    'direct.entered': 'DIRECT_MODE',
  },
  CLASSIFYING: {
    ...STOPPABLE,
    'request.is_question': 'ANSWERING',
    'request.is_work': 'DELEGATING',
  },
  ANSWERING: { ...STOPPABLE, 'request.answered': 'IDLE' },
  DELEGATING: {
    ...STOPPABLE,
    'work.assigned': 'SCHEDULING',
    'design.requested': 'ARCHITECTURE_DESIGNING',
  },
  ARCHITECTURE_DESIGNING: { ...STOPPABLE, 'plan.proposed': 'CONFIRMING' },
  ARCHITECTURE_REVISING: {
    ...STOPPABLE,
    'plan.proposed': 'CONFIRMING',
    'revision.dropped': 'EXECUTING',
  },
  CONFIRMING: { ...REVISABLE, 'plan.accepted': 'SCHEDULING', 'revision.dropped': 'EXECUTING' },
  SCHEDULING: { ...STOPPABLE, 'execution.started': 'EXECUTING' },
  EXECUTING: {
    ...REVISABLE,
    'execution.interrupted': 'INTERRUPTING',
    'execution.ended': 'SUMMARIZING',
  },
  INTERRUPTING: { ...REVISABLE, 'execution.continued': 'EXECUTING' },
  SUMMARIZING: { 'request.ended': 'IDLE' },
  DIRECT_MODE: { 'direct.left': 'IDLE' },
};

const RESTING = { 'execution.started': 'LOADING_GRAPH', 'request.started': 'IDLE' } as const;
/** A revised plan is loaded wherever the earlier one had got to. */
const UNFINISHED = {
  'execution.started': 'LOADING_GRAPH',
  'request.stopped': 'CANCELLED',
} as const;

const SCHEDULER_TRANSITIONS: Transitions<SchedulerState> = {
  IDLE: { ...RESTING, 'request.stopped': 'IDLE' },
  LOADING_GRAPH: { ...UNFINISHED, 'graph.loaded': 'PLANNING_WAVE' },
  PLANNING_WAVE: { ...UNFINISHED, 'wave.planned': 'DISPATCHING' },
  DISPATCHING: { ...UNFINISHED, 'wave.dispatched': 'MONITORING' },
  MONITORING: { ...UNFINISHED, 'wave.settled': 'COLLECTING_RESULTS' },
  COLLECTING_RESULTS: { ...UNFINISHED, 'wave.collected': 'MERGING' },
  MERGING: {
    ...UNFINISHED,
    'wave.merged': 'REVIEWING_WAVE',
    'wave.conflicted': 'REPAIRING_OR_CONTINUING',
  },
  REVIEWING_WAVE: { ...UNFINISHED, 'wave.checked': 'REPAIRING_OR_CONTINUING' },
  REPAIRING_OR_CONTINUING: {
    ...UNFINISHED,
    'schedule.continued': 'PLANNING_WAVE',
    'schedule.completed': 'COMPLETED',
    'schedule.blocked': 'BLOCKED',
  },
  COMPLETED: { ...RESTING, 'request.stopped': 'COMPLETED' },
  BLOCKED: { ...RESTING, ...UNFINISHED },
  CANCELLED: { ...RESTING, 'request.stopped': 'CANCELLED' },
};

export const nextMainState = machineOf('main agent', MAIN_TRANSITIONS);
export const nextSchedulerState = machineOf('scheduler', SCHEDULER_TRANSITIONS);

/** An event that no state knows changes nothing. One that only other states know is refused. */
function machineOf<State extends string>(
  name: string,
  transitions: Transitions<State>,
): (state: State, event: EventType) => State {
  const known = new Set(Object.values<object>(transitions).flatMap(Object.keys));
  return (state, event) => {
    const next = known.has(event) ? transitions[state][event] : state;
    if (next) return next;
    throw new CodegenieError('illegal_transition', `The ${name} cannot take ${event} in ${state}.`);
  };
}
