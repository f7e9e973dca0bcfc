import {
  type FetchedWorktree,
  messageOf,
  parseInput,
  throwIfAborted,
  unique,
} from '@codegenie/contracts';
import { clipped } from '@codegenie/formats/markdown-text';
import { explainImpact } from '@codegenie/impact/use-cases/explain-impact';
import { impact } from '@codegenie/impact/use-cases/impact';
import { contextCompile } from '@codegenie/retrieval/use-cases/context-compile';
import { stateFolderOf } from '../knowledge/state-folder.ts';
import type { PullRequestSubject } from '../run/subjects.ts';

/* Judgments. With them, a prompt still fits in one argument. */
const NAMED_FILES = 20;
const IMPACT_LENGTH = 16_000;

/** In Markdown, what the pull request affects and what to read for it, or else why that is unknown. */
export async function contextOf(
  subject: PullRequestSubject,
  tree: FetchedWorktree,
): Promise<string> {
  const { run, slug: repo, pullRequest } = subject;
  try {
    return await compile(subject, tree);
  } catch (error) {
    // The agent may be there to mend the very thing that keeps the code from being read.
    throwIfAborted(run.signal);
    const reason = `There is no context bundle: ${messageOf(error)}`;
    run.folder.log('errors', { level: 'WARNING', repo, number: pullRequest.number, reason });
    return reason;
  }
}

async function compile(
  { run, slug, pullRequest: { title } }: PullRequestSubject,
  { path, baseCommit: base }: FetchedWorktree,
): Promise<string> {
  const { signal } = run;
  // Outside the checkout, so that none of it is pushed, and the next pull request finds it warm.
  const ports = await run.ports.portsAt(path, { stateAt: `${stateFolderOf(slug)}/dispatch` });
  const { id, changedSymbols } = await impact.run(
    parseInput(impact.input, { base }),
    ports,
    signal,
  );
  const affected = await explainImpact.run({ id }, ports, signal);
  const present = changedSymbols.filter(({ status }) => status !== 'deleted');
  const files = unique(present.map((symbol) => symbol.path)).slice(0, NAMED_FILES);
  const input = parseInput(contextCompile.input, { goal: title.trim() || undefined, files });
  const bundle = await contextCompile.run(input, ports, signal);
  return `${clipped(affected.markdown, IMPACT_LENGTH)}\n${bundle.markdown}`;
}
