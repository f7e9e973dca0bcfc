import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { openAuditLog } from '@codegenie/audit';
import { openCache } from '@codegenie/cache';
import type { HookPorts, InstallPorts } from '@codegenie/coding-agents';
import {
  CACHE_FOLDER,
  CONTEXT_FOLDER,
  DATA_FOLDER,
  GRAPH_FOLDER,
  STATE_FOLDER,
  type Store,
} from '@codegenie/contracts';
import { createProcesses, createToolCheck, ownCommandOf } from '@codegenie/exec';
import type { PrdPorts } from '@codegenie/findings';
import type { LoadsFleet } from '@codegenie/fleet';
import type { GatherPorts } from '@codegenie/gather';
import { createHasher } from '@codegenie/hashing';
import type { ImpactPorts } from '@codegenie/impact';
import { type BuildPorts, hasGraph, type QueryPorts } from '@codegenie/indexer';
import type { RetrievalPorts } from '@codegenie/retrieval';
import { createSanitizer } from '@codegenie/sanitizer';
import { openProjectFiles, openStore, openUserFile } from '@codegenie/store';
import {
  findRoot,
  pathFromRoot,
  resolveRoot,
  startListing,
  TrackedMemory,
} from '@codegenie/workspace';
import { scopesOf } from './container.ts';
import { openRuns } from './open-runs.ts';
import type { CodegenieOptions, StatePlace } from './options.ts';
import product from './product.generated.json' with { type: 'json' };
import { validateContext } from './validate-context.ts';

type CallPorts = GatherPorts &
  BuildPorts &
  QueryPorts &
  ImpactPorts &
  PrdPorts &
  HookPorts &
  InstallPorts &
  LoadsFleet &
  RetrievalPorts & {
    readonly stdin: CodegenieOptions['stdin'];
    /** Starts a worker ahead of need, if there is no graph yet. */
    readonly expectExtraction: () => Promise<void>;
  };

interface Ports extends CallPorts {
  readonly userStore: Store;
}

/**
 * The composition root: the one place where ports meet their adapters. With `stateAt`, nothing is
 * written into the repository.
 */
export async function wire(
  options: CodegenieOptions,
  stateAt?: StatePlace,
): Promise<{
  root: string;
  portsForCall: (signal: AbortSignal, own?: Partial<CallPorts>) => CallPorts;
}> {
  const { env = process.env, probes = [], onEvent = () => {} } = options;
  const root = options.root === undefined ? findRoot(process.cwd()) : resolveRoot(options.root);
  const home = env.HOME || homedir();
  const hasher = await createHasher();
  const trackedMemory = new TrackedMemory();
  const graphMemory = {};
  const stateStore = (folder: string): Store =>
    stateAt
      ? openStore({
          base: stateAt.base,
          folder: `${stateAt.folder}/${basename(folder)}`,
          ignoresItself: false,
        })
      : openStore({ base: root, folder, ignoresItself: true });

  const portsForCall = scopesOf<Ports>({
    product: () => product,
    customProbes: () => probes,
    loadBuiltinProbes: () => async () => (await import('@codegenie/probes')).builtinProbes,
    hasher: () => hasher,
    emit: () => onEvent,
    confirm: () => options.confirm,
    moreChecks: () => options.moreChecks,
    validateContext: () => validateContext,
    renderReport: () => async (context) =>
      (await import('@codegenie/probes/summary')).renderReport(context),
    sanitizer: () => createSanitizer({ root, home }),
    processes: () => createProcesses({ root, env }),
    gitignore: () => openUserFile(join(root, '.gitignore')),
    projectFiles: () => openProjectFiles(root),
    ownCommand: () => ownCommandOf(options.script, env),
    readSettings: () => async (file) => (await import('./load-config.ts')).readSettings(root, file),
    portsAround: (ports, signal) => async (folder) => {
      const other = options.root === undefined ? findRoot(folder) : root;
      return other === root
        ? ports
        : (await wire({ ...options, root: other })).portsForCall(signal);
    },
    contextStore: () => stateStore(CONTEXT_FOLDER),
    cacheStore: () => stateStore(CACHE_FOLDER),
    graphStore: () => stateStore(GRAPH_FOLDER),
    graphMemory: () => graphMemory,
    dataStore: () => stateStore(DATA_FOLDER),
    openRuns: () => (outputDir) => openRuns(root, outputDir),
    loadHistory:
      ({ processes }, signal) =>
      async () =>
        (await import('@codegenie/workspace/history')).openHistory({ root, processes, signal }),
    stdin: () => options.stdin,
    readNamedFile:
      ({ stdin }) =>
      async (path) =>
        (await import('@codegenie/workspace/named-file')).readNamedFile(path, stdin),
    loadLanguages: () => async () => (await import('@codegenie/languages')).languages,
    loadLanguageServers: () => async () =>
      (await import('@codegenie/lsp')).languageServers({ root, repository: findRoot(root), env }),
    loadCypher:
      ({ graphStore, emit }, signal) =>
      async () =>
        (await import('@codegenie/cypher')).openCypher(
          { root, graphStore, hasher, emit },
          graphMemory,
          signal,
        ),
    summarizeGraph: (ports, signal) => async (tree) =>
      hasGraph(ports.graphStore)
        ? (await import('@codegenie/indexer/summary')).summarizeGraph(ports, tree, signal)
        : undefined,
    likelyTargets: (ports, signal) => async (goal, current) =>
      (await import('@codegenie/retrieval/likely-targets')).likelyTargets(
        goal,
        current,
        ports,
        signal,
      ),
    loadFleet:
      ({ emit }, signal) =>
      async () =>
        (await import('./fleet-wiring.ts')).wireFleet({
          options,
          home,
          hasher,
          emit,
          signal,
          portsAt: async (other, place, own) =>
            (await wire({ ...options, root: other }, place)).portsForCall(signal, own),
        }),
    pathFromRoot: () => (typed) => pathFromRoot(root, typed),
    expectExtraction:
      ({ graphStore }) =>
      async () => {
        if (!hasGraph(graphStore)) (await import('@codegenie/languages/workers')).startEarly();
      },
    userStore: () => openStore({ base: home, folder: STATE_FOLDER, ignoresItself: false }),
    loadConfig:
      ({ emit }) =>
      async () =>
        (await import('./load-config.ts')).loadConfig({
          root,
          home,
          overrides: options.config,
          emit,
        }),
    openCache:
      ({ cacheStore: store, emit }) =>
      (ttlHours) =>
        openCache({ store, hasher, emit, ttlHours }),
    auditLog: ({ contextStore: store }) => openAuditLog({ store, hasher, product }),
    checkTools: ({ processes, userStore: store }) =>
      createToolCheck({ root, env, processes, store }),
    openWorkingTree: ({ processes, cacheStore: store, emit }, signal) =>
      startListing({ root, processes, hasher, store, trackedMemory, emit, signal }),
  });
  return { root, portsForCall };
}
