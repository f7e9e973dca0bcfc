import { defineUseCase, isCodegenieError, type ToolStatus } from '@codegenie/contracts';
import * as z from 'zod';
import type { Artifact } from '../artifact/compose.ts';
import { type Circumstances, publish, type Save } from '../artifact/publish.ts';
import { CONTEXT_FILE, repoContextSchema } from '../artifact/repo-context.ts';
import { type GitignoreChoice, offerGitignore } from '../gitignore-offer.ts';
import type { GatherPorts } from '../ports.ts';
import { eventOf } from '../probe-events.ts';
import { noteKeyOf, recall } from '../replay.ts';
import { type CacheMode, openSession, type Session } from '../session.ts';

const inputSchema = z
  .strictObject({
    task: z
      .string()
      .optional()
      .describe('run only the probes for a task: build, dependencies, deploy, docs or test'),
    cache: z.boolean().default(true).describe('run every probe afresh'),
    cacheOnly: z.boolean().default(false).describe('run no probe, and report what is cached'),
    ifChanged: z
      .boolean()
      .default(false)
      .describe('add no run to the audit trail if the facts are the same'),
    autoGitignore: z.boolean().default(false).describe('add .codegenie/ to .gitignore unasked'),
    gitignore: z.boolean().default(true).describe('never offer to change .gitignore'),
    allowUnsaved: z
      .boolean()
      .default(false)
      .describe('give the facts even if they cannot be saved'),
    refreshTools: z.boolean().default(false).describe('check the version of git again'),
  })
  .refine((input) => input.cache || !input.cacheOnly, {
    error: '--no-cache and --cache-only contradict each other.',
  })
  .refine((input) => input.gitignore || !input.autoGitignore, {
    error: '--no-gitignore and --auto-gitignore contradict each other.',
  });

type Input = z.output<typeof inputSchema>;

export const gather = defineUseCase({
  command: 'gather',
  summary: 'report what a repository is made of, and how to build, test and ship it',
  input: inputSchema,
  output: repoContextSchema,
  async run(input, ports: GatherPorts, signal) {
    const [session, tools] = await Promise.all([
      openSession(cacheModeOf(input), ports, signal),
      readyTools(input, ports, signal),
    ]);
    const isFirstRun = !ports.contextStore.list('.').includes(CONTEXT_FILE);
    const circumstances = { task: input.task ?? null, tools, ifChanged: input.ifChanged };
    const save = saverOf(input, session, ports);
    const { context } = await currentArtifact(circumstances, save, session, ports);
    const mayAsk = isFirstRun && session.tree.listedBy === 'git';
    await offerGitignore(gitignoreChoiceOf(input, mayAsk), ports);
    return context;
  },
});

/** Publishes the facts: those of the last run if nothing has changed, and otherwise fresh ones. */
async function currentArtifact(
  circumstances: Circumstances,
  save: Save,
  session: Session,
  ports: GatherPorts,
): Promise<Artifact> {
  const { contextStore: store } = ports;
  const graph = await ports.summarizeGraph(session.tree);
  const key = noteKeyOf(circumstances.task, graph, session, ports);
  const replay = (noteKey: string): Artifact | undefined => {
    const last = recall(noteKey, session, store);
    if (!last) return undefined;
    const { artifact, probes, raw } = last;
    for (const probe of probes) session.emit(eventOf(probe));
    publish({ ...circumstances, artifact, probes, rawPaths: Object.keys(raw) }, session, ports);
    return artifact;
  };
  const replayed = key && (await save(() => replay(key)));
  if (replayed) return replayed;

  const { produce } = await import('../produce.ts');
  const { artifact, note } = await produce(circumstances, graph, save, session, ports);
  if (key && note && session.tree.stamp()) session.cache.put(key, note);
  return artifact;
}

function saverOf({ allowUnsaved }: Input, { signal, emit }: Session, ports: GatherPorts): Save {
  return (work) =>
    ports.contextStore.exclusively(work, signal).catch((error) => {
      if (!allowUnsaved || !isCodegenieError(error, 'write_failed')) throw error;
      emit({ level: 'warn', event: 'cache.write_failed', message: error.message });
      return undefined;
    });
}

function cacheModeOf({ cache, cacheOnly }: Input): CacheMode {
  if (cacheOnly) return 'only';
  return cache ? 'use' : 'refresh';
}

function gitignoreChoiceOf({ gitignore, autoGitignore }: Input, mayAsk: boolean): GitignoreChoice {
  if (!gitignore) return 'never_flag';
  if (autoGitignore) return 'auto_flag';
  return mayAsk ? 'ask' : 'not_first_run';
}

async function readyTools(
  input: Input,
  { checkTools, emit }: GatherPorts,
  signal: AbortSignal,
): Promise<ToolStatus[]> {
  const tools = await checkTools({ refresh: input.refreshTools, signal });
  for (const { name: tool, version } of tools) {
    if (version) emit({ level: 'info', event: 'tool.ready', tool, version });
    else emit({ level: 'warn', event: 'tool.missing', tool, message: `${tool} is not on PATH.` });
  }
  return tools;
}
