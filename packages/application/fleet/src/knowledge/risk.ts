import { memoizedWeakly, parseInput, RISKS, type Risk, recordIn } from '@codegenie/contracts';
import { impact } from '@codegenie/impact/use-cases/impact';
import pLimit from 'p-limit';
import * as z from 'zod';
import type { Run } from '../run/run.ts';
import type { PullRequestSubject } from '../run/subjects.ts';
import { withCheckout } from '../worktrees/checkout.ts';
import { stateFolderOf } from './state-folder.ts';

/** Each builds a graph, which takes every core. A second can fetch meanwhile. */
const queueOf = memoizedWeakly((_: Run) => pLimit(2));

const keptSchema = z.object({ key: z.string(), risk: z.enum(RISKS) });

/**
 * What `impact` says of the head commit against its base. It is kept until either moves. The settings are
 * the clone's, since a pull request could otherwise exclude its own files.
 */
export async function riskOf(subject: PullRequestSubject): Promise<Risk> {
  const { run, path, pullRequest } = subject;
  const { slug, number, base, baseCommit, headCommit } = pullRequest;
  const { ports, signal } = run;
  const folder = stateFolderOf(slug);
  const { loadConfig, product } = await ports.portsAt(path, { stateAt: folder });
  const config = await loadConfig();
  const [file, key] = [
    `${folder}/risks/${number}.json`,
    JSON.stringify([product.build, base, baseCommit, headCommit, config]),
  ];
  const kept = recordIn(ports.store.read(file), keptSchema);
  if (kept?.key === key) return kept.risk;

  return queueOf(run)(() =>
    withCheckout(subject, async (tree) => {
      const input = parseInput(impact.input, { base: tree.baseCommit, save: false });
      const { risk } = await impact.run(input, await ports.portsAt(tree.path, { config }), signal);
      ports.store.write(file, JSON.stringify({ key, risk }));
      return risk;
    }),
  );
}
