import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readRunSettings } from '../apps/agent/src/settings/read.ts';
import { openToolboxes } from '../apps/agent/src/wiring/toolbox.ts';
import { runWorker } from '../apps/agent/src/wiring/worker.ts';
import { Journal } from '../packages/application/runtime/src/journal.ts';
import type { Block, Model, Toolbox } from '../packages/domain/agent-model/src/index.ts';
import { createHasher } from '../packages/infrastructure/hashing/src/index.ts';
import { openModel } from '../packages/infrastructure/providers/src/index.ts';
import { openSessionStore } from '../packages/infrastructure/sessions/src/index.ts';
import { openStore } from '../packages/infrastructure/store/src/index.ts';
import { median } from './measure.ts';
import { cloneRepository, git, writeInto } from './repository.ts';
import { machine, printHeader, printRow } from './table.ts';

/*
 * npm run bench -- tool-calls [--calls <n>] [--no-sdk] [<repository>]
 * Times an executor's turns, from one reply of the model to the next, through a worker process, the
 * session's store and the toolbox. Each turn is one call, and the history grows. `read` and `edit` are of
 * a file of 40 lines. `list` and `grep` go through a clone of the repository, or else only that file.
 * With an SDK, the tests' server runs in this process, so its work is on the clock too.
 */

const { values, positionals } = parseArgs({
  options: { calls: { type: 'string', default: '150' }, 'no-sdk': { type: 'boolean' } },
  allowPositionals: true,
});
const [repository] = positionals;
const calls = Number(values.calls);

interface Call {
  readonly name: string;
  readonly input: object;
}
type Script = () => Call | string;

const path = 'cart.ts';
const read: Call = { name: 'read', input: { path } };
const WORK: Record<string, (turn: number) => Call> = {
  read: () => read,
  edit(turn) {
    const edits = [{ old: `version = ${turn - 1};`, new: `version = ${turn};` }];
    return turn === 0 ? read : { name: 'edit', input: { path, edits } };
  },
  list: () => ({ name: 'list', input: {} }),
  grep: () => ({ name: 'grep', input: { pattern: 'price3\\d =' } }),
  'grep, no match': () => ({ name: 'grep', input: { pattern: 'price4\\d =' } }),
};

// By a URL, since the tests' code has no types to check.
const { startModels } = await import(
  new URL('../test/support/models/index.ts', import.meta.url).href
);
const models = await startModels();
const root = realpathSync(mkdtempSync(join(tmpdir(), 'codegenie-bench-')));
const place = { root, home: join(root, 'home'), env: process.env };
const MODELS: Record<string, (script: Script) => Model> = {
  'In this process': immediate,
  ...(!values['no-sdk'] && {
    "Through Anthropic's SDK": (script) => scripted('anthropic', script),
    "Through OpenAI's SDK": (script) => scripted('openai', script),
  }),
};

try {
  if (repository) cloneRepository(resolve(repository), root);
  else git(root, ['init', '--quiet']);
  console.log(machine());
  printHeader(['Model', 'Tool', 'To the first request', 'Median turn', '95th percentile']);
  for (const [name, modelOf] of Object.entries(MODELS)) {
    for (const [tool, callAt] of Object.entries(WORK)) {
      const [first = 0, ...turns] = await timeTurns(modelOf, callAt);
      const high = turns.toSorted((a, b) => a - b)[Math.floor(turns.length * 0.95)] ?? 0;
      printRow([name, tool, ...[first, median(turns), high].map((ms) => `${ms.toFixed(1)} ms`)]);
    }
  }
} finally {
  await models.close();
  rmSync(root, { recursive: true, force: true });
}

async function timeTurns(
  modelOf: (script: Script) => Model,
  callAt: (turn: number) => Call,
): Promise<number[]> {
  const lines = Array.from({ length: 39 }, (_, at) => `export const price${at} = ${at} * 100;\n`);
  writeInto(root, path, `export const version = 0;\n${lines.join('')}`);
  const now = (): Date => new Date();
  const files = openStore({ base: root, folder: 'data', ignoresItself: true });
  const hasher = await createHasher();
  const store = await openSessionStore({ store: files, path: join(root, 'data'), hasher, now });
  const journal = new Journal({ store, now });
  const toolbox = await openToolbox(journal);
  const times: number[] = [];
  let since = performance.now();
  const model = modelOf(() => {
    times.push(performance.now() - since);
    since = performance.now();
    return times.length > calls ? 'Done.' : callAt(times.length - 1);
  });
  const ending = await runWorker(
    { role: 'executor', brief: { task: 'Count up.' }, steps: [] },
    {
      ...{ model, toolbox, signal: new AbortController().signal },
      record(step) {
        if (step.kind === 'outcome' && step.outcome.isError) throw new Error(step.outcome.content);
        journal.record({ type: 'agent.stepped', step });
      },
      show: () => {},
      isAsking: () => false,
    },
  );
  store.close();
  if (ending.status !== 'finished') throw new Error(ending.reason);
  return times;
}

async function openToolbox(journal: Journal): Promise<Toolbox> {
  const settings = await readRunSettings(place);
  return openToolboxes({ ...place, settings, isTrusted: false }).openToolbox(
    { role: 'executor', root },
    {
      ask: async () => 'denied',
      grants: () => [],
      remember: () => {},
      saveArtifact: (name, text) => journal.saveArtifact(name, text),
      readArtifact: () => undefined,
    },
  );
}

function immediate(script: Script): Model {
  return {
    name: 'immediate',
    capabilities: { contextWindow: 200_000, maxOutput: 32_000, callsTools: true },
    async complete({ messages }) {
      const next = script();
      const block: Block =
        typeof next === 'string'
          ? { type: 'text', text: next }
          : { type: 'tool_use', id: `call_${messages.length}`, ...next };
      const usage = { input: 1, output: 1 };
      return { message: { role: 'assistant', content: [block] }, stop: 'end', usage };
    },
  };
}

function scripted(provider: 'anthropic' | 'openai', script: Script): Model {
  Object.assign(models, { script, requests: [] });
  return openModel({ provider, base_url: models.urls[provider] }, models.env);
}
