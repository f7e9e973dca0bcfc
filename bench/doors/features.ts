import type { Method } from '../../packages/sdk/src/use-cases.ts';

/** What one round asks about. */
export interface Question {
  readonly path: string;
  readonly name: string;
  /** The id of that symbol. */
  readonly target: string;
  /** A commit's message. */
  readonly goal: string;
  /** The first words of the goal. */
  readonly query: string;
}

/** One question, as each door takes it. A door that lacks the feature is left out. */
export interface Asking {
  readonly cli: readonly string[];
  readonly library: readonly [method: Method, input?: object];
  readonly mcp?: readonly [tool: string, input?: Record<string, unknown>];
  readonly http?: readonly [route: string, query?: Record<string, string>];
  /** The nearest command of @optave/codegraph. */
  readonly peer?: readonly string[];
}

export interface Feature {
  readonly title: string;
  /** Set if a function is edited before each question. */
  readonly isAfterEdit?: boolean;
  readonly asking: (question: Question) => Asking;
}

const CALLERS = 'MATCH (a)-[:CALLS]->({id: $id}) RETURN a.id';

const inspect = ({ target, name }: Question): Asking => ({
  cli: ['graph', 'inspect', target],
  library: ['graphInspect', { target }],
  mcp: ['symbol', { target }],
  http: ['symbol', { id: target }],
  peer: ['where', name],
});

const cypher = ({ target: id }: Question): Asking => ({
  cli: ['graph', 'query', CALLERS, '--params', JSON.stringify({ id })],
  library: ['graphQuery', { cypher: CALLERS, params: { id } }],
  mcp: ['cypher', { query: CALLERS, params: { id } }],
});

const search = ({ query }: Question): Asking => ({
  cli: ['search', query],
  library: ['search', { query }],
  mcp: ['search', { query }],
  http: ['search', { query }],
});

export const FEATURES: readonly Feature[] = [
  {
    title: 'gather',
    asking: () => ({
      cli: ['gather', '--no-gitignore'],
      library: ['gather', { gitignore: false }],
      mcp: ['repo_facts'],
      http: ['facts'],
    }),
  },
  { title: 'deps', asking: () => ({ cli: ['deps'], library: ['deps'], http: ['dependencies'] }) },
  {
    title: 'graph status',
    asking: () => ({
      cli: ['graph', 'status'],
      library: ['graphStatus'],
      http: ['state'],
      peer: ['stats'],
    }),
  },
  { title: 'graph inspect', asking: inspect },
  {
    title: 'graph refs',
    asking: ({ target }) => ({
      cli: ['graph', 'refs', target],
      library: ['graphRefs', { symbol: target }],
      mcp: ['references', { target }],
    }),
  },
  {
    title: 'graph flow',
    asking: ({ target, name }) => ({
      cli: ['graph', 'flow', target],
      library: ['graphFlow', { symbol: target }],
      peer: ['flow', name, '--depth', '3'],
    }),
  },
  {
    title: 'graph map',
    asking: () => ({
      cli: ['graph', 'map'],
      library: ['graphMap'],
      http: ['map'],
      peer: ['map'],
    }),
  },
  {
    title: 'graph cycles',
    asking: () => ({ cli: ['graph', 'cycles'], library: ['graphCycles'], peer: ['cycles'] }),
  },
  {
    title: 'graph communities',
    asking: () => ({
      cli: ['graph', 'communities'],
      library: ['graphCommunities'],
      peer: ['communities'],
    }),
  },
  {
    title: 'graph processes',
    asking: () => ({ cli: ['graph', 'processes'], library: ['graphProcesses'] }),
  },
  {
    title: 'graph unused',
    asking: () => ({
      cli: ['graph', 'unused'],
      library: ['graphUnused'],
      peer: ['roles', '--role', 'dead'],
    }),
  },
  { title: 'graph query', asking: cypher },
  { title: 'search', asking: search },
  {
    title: 'context compile',
    asking: ({ goal }) => ({
      cli: ['context', 'compile', `--goal=${goal}`],
      library: ['contextCompile', { goal }],
      mcp: ['task_context', { goal }],
    }),
  },
  {
    title: 'impact of a symbol',
    asking: ({ target, name }) => ({
      cli: ['impact', target],
      library: ['impact', { targets: [target] }],
      mcp: ['impact', { targets: [target] }],
      http: ['change', { target }],
      peer: ['fn-impact', name],
    }),
  },
  { title: 'Edit, graph inspect', isAfterEdit: true, asking: inspect },
  { title: 'Edit, graph query', isAfterEdit: true, asking: cypher },
  { title: 'Edit, search', isAfterEdit: true, asking: search },
  {
    title: 'Edit, impact',
    isAfterEdit: true,
    asking: () => ({
      cli: ['impact'],
      library: ['impact'],
      mcp: ['changes'],
      http: ['change'],
      peer: ['diff-impact'],
    }),
  },
  {
    title: 'Edit, gates',
    isAfterEdit: true,
    asking: () => ({ cli: ['gates'], library: ['gates'] }),
  },
  {
    title: 'Edit, pr narrative',
    isAfterEdit: true,
    asking: () => ({
      cli: ['pr', 'narrative', '--changed'],
      library: ['prNarrative', { changed: true }],
    }),
  },
];
