import { memoized } from '@codegenie/contracts';
import type { Graph } from '../view/graph.ts';
import { overridersOf } from './inheritance.ts';
import { arrival, type Step, stepsFrom } from './steps.ts';

/** Why a step is not followed. `repeated` is for a function whose steps are shown elsewhere. */
export const FLOW_STOPS = [
  'builtin',
  'external',
  'unresolved',
  'implementations',
  'recursion',
  'repeated',
  'depth',
] as const;

export interface FlowStep extends Step {
  stop?: (typeof FLOW_STOPS)[number];
  /** The methods that may run in its place, if there are several. */
  implementations?: string[];
  steps: FlowStep[];
}

/** A list of steps that is still to be followed, and the functions that lead to it. */
interface Branch {
  readonly steps: readonly FlowStep[];
  readonly trail: readonly string[];
}

/** What running a node leads to, as a tree. Each function is followed once, where it is nearest. */
export function flowOf(
  graph: Graph,
  id: string,
  depth: number,
): Pick<FlowStep, 'steps' | 'implementations'> {
  const overriders = memoized((of: string) => overridersOf(graph, of));
  const bodyOf = memoized((of: string) => stepsFrom(graph, of, of === id));
  const followed = new Set([id]);

  /** A sole override is followed. Among several, no one can tell which runs. */
  function below(to: string, mayDispatch: boolean): Pick<FlowStep, 'steps' | 'implementations'> {
    const others = mayDispatch ? overriders(to) : [];
    const sole =
      others.length === 1 ? others.map((other) => arrival(graph, 'dispatch', to, other)) : [];
    const steps = [...bodyOf(to), ...sole].map((step) => ({ ...step, steps: [] }));
    return others.length > 1 ? { steps, implementations: others } : { steps };
  }

  function outcomeOf(step: Step, trail: readonly string[]): Partial<FlowStep> {
    const { to, external } = step;
    if (to === undefined) return { stop: stopOutside(external) };
    if (trail.includes(to)) return { stop: 'recursion' };
    const { steps, ...others } = below(to, !step.isSuper && step.kind !== 'dispatch');
    if (steps.length === 0)
      return others.implementations ? { ...others, stop: 'implementations' } : {};
    if (followed.has(to)) return { ...others, stop: 'repeated' };
    if (trail.length >= depth) return { ...others, stop: 'depth' };
    followed.add(to);
    return { ...others, steps };
  }

  const root = below(id, true);
  const branches: Branch[] = [{ steps: root.steps, trail: [id] }];
  // The loop also visits the branches that it adds, and so goes level by level.
  for (const { steps, trail } of branches) {
    for (const step of steps) {
      Object.assign(step, outcomeOf(step, trail));
      if (step.to && step.steps.length > 0)
        branches.push({ steps: step.steps, trail: [...trail, step.to] });
    }
  }
  return root;
}

function stopOutside(external: string | undefined): 'builtin' | 'external' | 'unresolved' {
  if (external === undefined) return 'unresolved';
  return external === 'builtin' ? external : 'external';
}
