const TESTS = '\\.test\\.ts$';
const PURE = '^packages/(domain|application)/[^/]+/src/';
const RUNTIME =
  'packages/(domain/agent-model|application/(runtime|tools|workers)|infrastructure/(mcp-client|providers|sessions))/';

const layer = (name, comment, from, to) => ({
  name,
  comment,
  severity: 'error',
  from: { path: from, pathNot: TESTS },
  to,
});

const UI = '^apps/agent/src/(ui/|headless\\.ts)';
const WORKER = '^apps/agent/src/worker\\.ts';
const SQLITE = '^packages/infrastructure/sessions/|/libsql/';

/** The runtime's forbidden paths that a rule can say. apps/agent/test has all ten. */
const forbiddenPaths = [
  layer('ui-sqlite', 'The UI reads projections, not the database.', UI, { path: SQLITE }),
  layer('ui-runtime', 'The UI knows a session only by its controls.', UI, {
    path: '^(apps|packages/(?!domain/))',
    pathNot: `${UI}|${SQLITE}`,
  }),
  layer(
    'runtime-ui',
    'Only the command knows the UI.',
    '^apps/agent/src/(?!ui/|headless\\.ts|run\\.ts)',
    {
      path: UI,
    },
  ),
  layer('worker-sqlite', "A worker's parent records its steps.", WORKER, {
    path: SQLITE,
    reachable: true,
  }),
  layer('worker-effects', 'A worker asks its parent for every effect.', WORKER, {
    path: '^(apps/|packages/(infrastructure/|sdk/|application/(?!workers/)))',
    pathNot: `${SQLITE}|^packages/infrastructure/exec/src/(worker|ending)\\.ts`,
    reachable: true,
  }),
  layer('store-policy', 'The store decides nothing.', '^packages/infrastructure/sessions/', {
    path: '^packages/application/runtime/',
  }),
  layer(
    'model-effects',
    "A model's words have no effect but by a tool.",
    '^packages/infrastructure/providers/',
    {
      path: '^packages/infrastructure/(mcp-client|exec|sessions|store|workspace)/',
    },
  ),
];

export default {
  forbidden: [
    layer('domain', 'The domain imports only the domain.', '^packages/domain/', {
      path: '^(apps|packages/(application|infrastructure|sdk))/',
    }),
    layer('application', 'Use cases reach adapters through ports.', '^packages/application/', {
      path: '^(apps|packages/(infrastructure|sdk))/',
    }),
    layer('infrastructure', 'Adapters know no use case.', '^packages/infrastructure/', {
      path: '^(apps|packages/(application|sdk))/',
    }),
    layer('sdk', 'The SDK knows no app.', '^packages/sdk/', { path: '^apps/' }),
    layer('apps', 'An app goes through the SDK.', '^apps/(?!agent/)', {
      path: '^packages/(?!sdk/)',
    }),
    layer('agent', "The agent asks codegenie's questions through the SDK.", '^apps/agent/', {
      path: '^packages/application/',
      pathNot: `^${RUNTIME}`,
    }),
    layer(
      'fence',
      'Only the agent knows the runtime.',
      `^(?!apps/agent/|${RUNTIME})(apps|packages)/`,
      {
        path: `^(apps/agent/|${RUNTIME})`,
      },
    ),
    ...forbiddenPaths,
    layer('cli', 'Only the CLI loads the other apps.', '^apps/(?!cli/)', { path: '^apps/cli/' }),
    layer('no-io', 'Only adapters use Node for input and output.', PURE, {
      dependencyTypes: ['core'],
      pathNot: '^path$',
    }),
    layer('container', 'Only the SDK knows the container.', '^(apps|packages/(?!sdk/))', {
      path: '/tsyringe/',
    }),
    layer(
      'hashing',
      'One package names the hashes.',
      '^(apps|packages/(?!infrastructure/hashing/))',
      {
        path: '/(hash-wasm|@noble/hashes)/|^crypto$',
      },
    ),
    layer(
      'files',
      "Files go through their gates. The launcher reads only the program's own.",
      '^(apps|packages)/(?!infrastructure/(exec|store|workspace)/|cli/src/launch/).*/src/',
      {
        path: '^fs(/promises)?$',
      },
    ),
    layer(
      'declared',
      'Source imports only what its package depends on.',
      '^(apps|packages)/.*src/',
      {
        dependencyTypes: ['npm-no-pkg', 'npm-dev', 'npm-unknown'],
      },
    ),
    layer('no-cycles', 'No import cycle.', '', {
      circular: true,
      viaOnly: { dependencyTypesNot: ['type-only'] },
    }),
    layer('resolvable', 'Every import resolves.', '', { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|\\.generated\\.' },
    exclude: { path: '^(apps|packages)/.*/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
