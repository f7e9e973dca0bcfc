import { freemem } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { parseConfigFile, settingsOf } from '@codegenie/config';
import type { Emit, Hasher } from '@codegenie/contracts';
import { createProcesses } from '@codegenie/exec';
import type { FleetPorts, RepositoryPorts } from '@codegenie/fleet';
import { openStore } from '@codegenie/store';
import { readOptionalText } from '@codegenie/workspace';
import { openClones } from '@codegenie/workspace/clones';
import { readUserText } from '@codegenie/workspace/user-text';
import type { CodegenieOptions, StatePlace } from './options.ts';
import product from './product.generated.json' with { type: 'json' };

interface Needs {
  readonly options: CodegenieOptions;
  readonly home: string;
  readonly hasher: Hasher;
  readonly emit: Emit;
  readonly signal: AbortSignal;
  portsAt(
    root: string,
    stateAt: StatePlace | undefined,
    own: Partial<RepositoryPorts>,
  ): Promise<RepositoryPorts>;
}

/** The fleet's part of the composition root. None of it depends on the current repository. */
export function wireFleet(needs: Needs): FleetPorts {
  const { options, home, hasher, emit, signal } = needs;
  const { env = process.env, now = () => new Date(), githubSecond: second } = options;
  // https://specifications.freedesktop.org/basedir-spec/latest/ has a relative path ignored.
  const xdg = (value: string | undefined, fallback: string): string =>
    join(value && isAbsolute(value) ? value : join(home, fallback), 'codegenie');
  const state = xdg(env.XDG_STATE_HOME, '.local/state');
  const onWait = (seconds: number): void =>
    emit({
      level: 'warn',
      event: 'fleet.throttled',
      message: `GitHub's rate limit is reached. Waiting for ${seconds} s.`,
    });

  return {
    version: product.version,
    emit,
    now,
    defaults: {
      configRoot: xdg(env.XDG_CONFIG_HOME, '.config'),
      codeRoot: join(home, 'code'),
      host: env.GH_HOST || 'github.com',
    },
    resolvePath: (path, folder = '.') =>
      resolve(
        folder,
        path.replace(/^~(?=$|[/\\])/, () => home),
      ),
    readText: readOptionalText,
    readUserText,
    parseSettings: async (path, text, shape) =>
      settingsOf(await parseConfigFile(path, text), shape),
    stateFolder: join(state, 'fleet'),
    store: openStore({ base: state, folder: 'fleet', ignoresItself: false }),
    clones: openClones({ processesIn: (root) => createProcesses({ root, env }), hasher, signal }),
    openGitHub: async (where) =>
      (await import('@codegenie/github')).openGitHub({ ...where, env, signal, second, onWait }),
    openWorktrees: async (root) =>
      (await import('@codegenie/workspace/worktrees')).openWorktrees({ root, env, signal }),
    portsAt: (root, { stateAt, config } = {}) =>
      needs.portsAt(
        root,
        stateAt === undefined ? undefined : { base: state, folder: `fleet/${stateAt}` },
        { emit, ...(config && { loadConfig: async () => config }) },
      ),
    async runAgent(agent, task, host) {
      const { createAgentRunner } = await import('@codegenie/exec/agent');
      const { tokenFor } = await import('@codegenie/github/token');
      // `summarize` needs no token, so there may be none.
      const secrets = await tokenFor(host, env, signal).then(
        (token) => [token],
        () => [],
      );
      return createAgentRunner({ env, secrets })(agent, task);
    },
    // macOS counts its cache of files as used, which leaves little free at any time.
    freeMemoryBytes: () => (process.platform === 'darwin' ? Infinity : freemem()),
  };
}
