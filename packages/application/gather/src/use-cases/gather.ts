import { defineUseCase, type ToolStatus, throwIfAborted } from '@codegenie/contracts';
import * as z from 'zod';
import { compose } from '../artifact/compose.ts';
import { publish } from '../artifact/publish.ts';
import { CONTEXT_FILE, repoContextSchema } from '../artifact/repo-context.ts';
import { collect, noFacts } from '../collect.ts';
import { type GitignoreChoice, offerGitignore } from '../gitignore-offer.ts';
import type { GatherPorts } from '../ports.ts';

const inputSchema = z
  .strictObject({
    task: z
      .string()
      .optional()
      .describe('run only the probes for a task: build, dependencies, deploy, docs or test'),
    cache: z.boolean().default(true).describe('run every probe afresh'),
    cacheOnly: z.boolean().default(false).describe('run no probe, and report what is cached'),
    autoGitignore: z.boolean().default(false).describe('add .codegenie/ to .gitignore unasked'),
    gitignore: z.boolean().default(true).describe('never offer to change .gitignore'),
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
    const { task } = input;
    const [collection, tools] = await Promise.all([
      collect({ task, cache: cacheModeOf(input) }, ports, signal),
      readyTools(input, ports),
    ]);
    if (!collection.runs.some((run) => run.produced)) throw noFacts(collection.runs);

    const isFirstRun = !ports.contextStore.list('.').includes(CONTEXT_FILE);
    const artifact = await compose(collection, ports);
    throwIfAborted(signal);
    await ports.contextStore.exclusively(
      () => publish(artifact, collection, { task: task ?? null, tools }, ports),
      signal,
    );
    const mayAsk = isFirstRun && collection.tree.listedBy === 'git';
    await offerGitignore(gitignoreChoiceOf(input, mayAsk), ports);
    return artifact.context;
  },
});

function cacheModeOf({ cache, cacheOnly }: Input): 'use' | 'refresh' | 'only' {
  if (cacheOnly) return 'only';
  return cache ? 'use' : 'refresh';
}

function gitignoreChoiceOf({ gitignore, autoGitignore }: Input, mayAsk: boolean): GitignoreChoice {
  if (!gitignore) return 'never_flag';
  if (autoGitignore) return 'auto_flag';
  return mayAsk ? 'ask' : 'not_first_run';
}

async function readyTools(input: Input, { checkTools, emit }: GatherPorts): Promise<ToolStatus[]> {
  const tools = await checkTools({ refresh: input.refreshTools });
  for (const { name: tool, version } of tools) {
    if (version) emit({ level: 'info', event: 'tool.ready', tool, version });
    else emit({ level: 'warn', event: 'tool.missing', tool });
  }
  return tools;
}
