import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import type { Position } from './rust-call-sites.ts';
import type { RustProject } from './rust-project.ts';

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

export interface Link {
  readonly targetUri: string;
  /** The whole item. */
  readonly targetRange: Range;
  /** Its name. */
  readonly targetSelectionRange: Range;
}

export interface RustAnalyzer {
  readonly definitions: (file: string, position: Position) => Promise<Link[]>;
  /** The declaration of what is named there, without its documentation. */
  readonly declaration: (file: string, position: Position) => Promise<string>;
  readonly isInCrate: (file: string) => Promise<boolean>;
  readonly stop: () => Promise<void>;
}

const CAPABILITIES = {
  workspace: { didChangeWatchedFiles: { dynamicRegistration: true } },
  textDocument: { definition: { linkSupport: true } },
  experimental: { serverStatusNotification: true },
};

const SETTINGS = {
  cachePriming: { enable: false },
  cargo: { buildScripts: { enable: false } },
  checkOnSave: false,
  // Nothing changes during a run, so nothing need be watched.
  files: { watcher: 'client' },
  hover: { documentation: { enable: false } },
  procMacro: { enable: false },
};

/** Resolves once the project is loaded. */
export async function startRustAnalyzer(root: string, project: RustProject): Promise<RustAnalyzer> {
  const server = spawn('rust-analyzer', [], {
    env: { ...process.env, CARGO_NET_OFFLINE: 'true' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await once(server, 'spawn');
  const onEarlyExit = (status: number | null): never => {
    throw new Error(`rust-analyzer exited ${status} before it had answered.`);
  };
  server.on('exit', onEarlyExit);

  const connection = createMessageConnection(server.stdout, server.stdin);
  const loaded = new Promise<void>((resolve) => {
    connection.onNotification('experimental/serverStatus', ({ quiescent, message }) => {
      if (!quiescent) return;
      if (message) console.error(message);
      resolve();
    });
  });
  connection.onRequest('client/registerCapability', () => null);
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(root).href,
    capabilities: CAPABILITIES,
    initializationOptions: { ...SETTINGS, linkedProjects: [project] },
  });
  await connection.sendNotification('initialized', {});
  await loaded;

  const ask = <Answer>(method: string, file: string, position?: Position): Promise<Answer | null> =>
    connection.sendRequest(method, { textDocument: { uri: pathToFileURL(file).href }, position });
  return {
    definitions: async (file, position) =>
      (await ask<Link[]>('textDocument/definition', file, position)) ?? [],
    declaration: async (file, position) => {
      const hover = await ask<{ contents: { value: string } }>(
        'textDocument/hover',
        file,
        position,
      );
      return hover?.contents.value ?? '';
    },
    isInCrate: async (file) => {
      const status = await ask<string>('rust-analyzer/analyzerStatus', file);
      return !status?.includes('Does not belong to any crate');
    },
    stop: async () => {
      server.off('exit', onEarlyExit);
      await connection.sendRequest('shutdown');
      await Promise.all([once(server, 'exit'), connection.sendNotification('exit')]);
      connection.dispose();
    },
  };
}
