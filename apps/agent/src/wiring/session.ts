import { join } from 'node:path';
import type { SessionControls, SessionListing } from '@codegenie/agent-model';
import { CodegenieError, DATA_FOLDER, STATE_FOLDER, type UserCheckout } from '@codegenie/contracts';
import { createAgentRunner } from '@codegenie/exec/agent';
import { createRedactor } from '@codegenie/exec/shell';
import { createHasher } from '@codegenie/hashing';
import { openModel } from '@codegenie/providers';
import { controlsOf, type RuntimePorts } from '@codegenie/runtime';
import { redactSecrets } from '@codegenie/sanitizer';
import * as sessions from '@codegenie/sessions';
import { openStore } from '@codegenie/store';
import { openSnapshots, openUserCheckout } from '@codegenie/workspace/user-checkout';
import { readUserText } from '@codegenie/workspace/user-text';
import type { SessionOptions } from '../options.ts';
import type { Environment, Place } from '../place.ts';
import { openCode } from './code.ts';
import { openToolboxes } from './toolbox.ts';
import { runWorker } from './worker.ts';
import { openSessionWorktrees } from './worktrees.ts';

const SESSIONS_FOLDER = `${DATA_FOLDER}/sessions`;
/** The first that has text. */
const RULE_FILES = ['AGENTS.md', 'CLAUDE.md'];

/** The runtime's composition root. */
export async function openSession(options: SessionOptions): Promise<SessionControls> {
  const { root, env, settings, resume, isAttended, acceptsPlans } = options;
  const model = openModel(settings, env);
  const rules = rulesOf(options);
  const checkout = openUserCheckout(root, env);
  const [storage] = await Promise.all([storageOf(options), refuseTracked(checkout)]);
  const store = await sessions.openSessionStore(storage, resume);
  const knowledge = sessions.openKnowledge(storage);
  const envAt = (tree: string): Environment =>
    tree === root ? env : { ...env, ...checkout.environmentFor(tree) };
  const toolboxes = openToolboxes(options, store.id, envAt);
  const redactValues = createRedactor(env);
  const snapshots = `${SESSIONS_FOLDER}/${store.id}/snapshots`;

  const ports: RuntimePorts = {
    ...{ store, knowledge, model, runWorker, checkout },
    runExecutor: executorOf(options, envAt, redactValues),
    openToolbox: toolboxes.openToolbox,
    code: openCode(env),
    worktrees: openSessionWorktrees(options, store.id, checkout),
    snapshots: openSnapshots({
      root,
      env,
      store: openStore({ base: root, folder: snapshots, ignoresItself: false }),
      path: join(root, snapshots),
    }),
    rules: () => rules,
    hash: storage.hasher.identity,
    redact: (text) => redactSecrets(redactValues(text)),
    now: storage.now,
    async close() {
      await toolboxes.close();
      knowledge.close();
      store.close();
    },
  };
  const limits = { budgetTokens: settings.budget_tokens, parallelTasks: settings.parallel_tasks };
  return controlsOf(ports, { root, isAttended, acceptsPlans, ...limits });
}

export async function listSessions(place: Pick<Place, 'root'>): Promise<SessionListing[]> {
  return sessions.listSessions(await storageOf(place));
}

export async function storageOf({ root }: Pick<Place, 'root'>): Promise<sessions.Storage> {
  return {
    store: openStore({ base: root, folder: DATA_FOLDER, ignoresItself: true }),
    path: join(root, DATA_FOLDER),
    hasher: await createHasher(),
    now: () => new Date(),
  };
}

/** Sessions hold grants and rules, which a repository must not be able to bring with it. */
async function refuseTracked(checkout: UserCheckout): Promise<void> {
  if (!(await checkout.tracks(SESSIONS_FOLDER))) return;
  throw new CodegenieError(
    'invalid_config',
    `git tracks files in ${SESSIONS_FOLDER}, so they may be someone else's. Remove them: git rm -r ${SESSIONS_FOLDER}`,
  );
}

function rulesOf({ root, home }: Place): string[] {
  const own = readUserText(join(home, STATE_FOLDER, 'AGENTS.md'))?.trim();
  let project: string | undefined;
  for (const name of RULE_FILES)
    project ||= readUserText(join(root, name), { within: root })?.trim();
  return [own, project].flatMap((text) => text || []);
}

/** It gets a model's key only if its settings name that variable. */
function executorOf(
  { settings: { executor } }: SessionOptions,
  envAt: (tree: string) => Environment,
  redact: (text: string) => string,
): RuntimePorts['runExecutor'] {
  if (!executor) return undefined;
  const passes = ([name]: [string, unknown]): boolean =>
    !/^(ANTHROPIC|OPENAI)_API_KEY$/.test(name) || (executor.env?.includes(name) ?? false);
  return async (task) => {
    const env = Object.fromEntries(Object.entries(envAt(task.cwd as string)).filter(passes));
    const { failure, output, log } = await createAgentRunner({ env })(executor, task);
    return { failure, output: redact(output), log: redact(log) };
  };
}
