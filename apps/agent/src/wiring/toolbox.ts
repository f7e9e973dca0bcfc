import { tmpdir } from 'node:os';
import type { OpenToolbox } from '@codegenie/agent-model';
import { lazy, STATE_FOLDER } from '@codegenie/contracts';
import { createRedactor, createShell } from '@codegenie/exec/shell';
import { createHasher } from '@codegenie/hashing';
import { openMcpServer } from '@codegenie/mcp-client';
import { openStore } from '@codegenie/store';
import { createToolbox, openBackups, openKeptGrants } from '@codegenie/tools';
import { openDisk } from '@codegenie/workspace/disk';
import type { SessionOptions } from '../options.ts';
import type { Environment } from '../place.ts';

export interface Toolboxes {
  readonly openToolbox: OpenToolbox;
  /** Stops the MCP servers that were started. */
  close(): Promise<void>;
}

/** The toolboxes of one session, which share its servers. Nothing starts until it is used. */
export function openToolboxes(
  {
    root,
    home,
    env,
    settings,
    isTrusted,
  }: Pick<SessionOptions, 'root' | 'home' | 'env' | 'settings' | 'isTrusted'>,
  session?: string,
  envAt: (root: string) => Environment = () => env,
): Toolboxes {
  const disk = openDisk(env);
  const real = (path: string): string => disk.realPath(path) ?? path;
  const store = openStore({ base: home, folder: STATE_FOLDER, ignoresItself: false });
  const loadHasher = lazy(createHasher);
  const capabilities = Object.entries(settings.mcp_servers).map(([name, server]) => {
    // In the checkout, the repository could choose what a launcher runs.
    const cwd = server.trust === 'project_local' ? root : home;
    const source = openMcpServer({
      name,
      command: server.command,
      cwd,
      env,
      inherited: server.env,
    });
    return { ...server, name, cwd, source };
  });
  const shared = {
    disk,
    capabilities,
    isTrusted,
    policy: settings.permissions,
    kept: openKeptGrants(store, root),
    redact: createRedactor(env),
  };
  return {
    async openToolbox(scope, host) {
      const hasher = await loadHasher();
      const temporary = [tmpdir(), '/tmp', '/var/tmp'].map(real);
      const variables = envAt(scope.root);
      const virtualenv = variables.VIRTUAL_ENV && real(variables.VIRTUAL_ENV);
      return createToolbox(scope, host, {
        ...shared,
        hasher,
        runShell: createShell(variables, settings.shell_env),
        places: { root: real(scope.root), checkout: root, virtualenv, home: real(home), temporary },
        backUp: openBackups({ store, disk, hasher, session }),
        questions: async () =>
          (await import('@codegenie/mcp/questions')).openQuestions({ root: scope.root, env }),
      });
    },
    async close() {
      await Promise.all(capabilities.map(({ source }) => source.close()));
    },
  };
}
