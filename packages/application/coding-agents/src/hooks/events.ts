/** The analyses that an event can call for. */
export const STEPS = ['graph', 'context', 'impact', 'edits', 'failure', 'gates'] as const;
export type Step = (typeof STEPS)[number];

export const DEFAULT_STEPS = {
  'task.started': ['graph', 'context'],
  'task.context_needed': ['context'],
  'task.completed': ['edits', 'gates'],
  'files.pre_edit': ['impact'],
  'files.changed': ['edits'],
  'docs.changed': ['graph'],
  'command.started': [],
  'command.completed': [],
  'command.failed': ['failure'],
  'tests.failed': ['failure'],
  'refactor.started': ['impact'],
  'refactor.step_completed': ['edits', 'gates'],
  'pr.prep': ['edits', 'gates'],
} as const satisfies Record<string, readonly Step[]>;

export type HookEvent = keyof typeof DEFAULT_STEPS;
export const EVENTS = Object.keys(DEFAULT_STEPS) as [HookEvent, ...HookEvent[]];

/** An event, with all that its caller has told of it. */
export interface Occasion {
  readonly event: HookEvent;
  readonly goal?: string | undefined;
  readonly files: readonly string[];
  readonly command?: string | undefined;
  readonly log?: string | undefined;
  /** Present if a client has sent it unasked. The answer is then only news, and saves no report. */
  readonly conversation?: string | undefined;
}
