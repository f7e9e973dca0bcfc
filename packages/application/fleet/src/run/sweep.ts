import { compareText, type Listing, throwIfAborted } from '@codegenie/contracts';
import pLimit from 'p-limit';
import { isSelected, selectRepositories } from '../filters.ts';
import { chainOf, objectionsTo } from '../invariants/chain.ts';
import { type People, peopleOf } from '../people/people.ts';
import { namesOfChecks } from '../pull-requests/state.ts';
import { withRepositoryLock } from './locks.ts';
import type { Run } from './run.ts';
import type { RepositorySubject } from './subjects.ts';
import { type Step, visit } from './visit.ts';

/** A judgment: enough to hide the wait for git and GitHub, and far below GitHub's limit of 100. */
const READERS = 8;

export interface Sweep extends Step {
  /** How many repositories at once. Their own pull requests go in turn, the lowest number first. */
  readonly concurrency?: number;
  /** Also looks at the checks of what was merged since then. */
  readonly mergedSince?: Date;
}

/** A chain of checks, then an action, for each pull request that the filters select. */
export async function sweep(run: Run, command: Sweep): Promise<void> {
  const { fleet, ports, findings } = run;
  const selected = selectRepositories(fleet, run.filter);
  const slugs = selected.map(({ slug }) => slug);
  const mergedSince = command.mergedSince?.toISOString();
  const [listings, clones, viewer, members] = await Promise.all([
    (await run.github()).list(slugs, mergedSince ? { mergedSince } : {}),
    pLimit(READERS).map(selected, ({ path }) => ports.clones.inspect(path)),
    run.viewer(),
    run.members(),
  ]);
  const people = peopleOf(fleet.settings, viewer, members.logins);

  // Mutations are sent a second apart. Were they to queue, each would act on an older read.
  const limit = pLimit(command.concurrency ?? (run.apply ? 1 : READERS));
  const failures: unknown[] = [];
  await limit.map(selected, async (repository, at) => {
    if (failures.length > 0) return;
    const subject = { ...repository, run, listing: listings[at] as Listing, clone: clones[at] };
    // Caught here, so that no work is still going on when the run gives up its lock.
    await sweepRepository(subject, people, command).catch((error) => failures.push(error));
  });
  for (const found of [findings.repositories, findings.pullRequests, findings.failedMerges])
    found.sort((a, b) => compareText(a.repo, b.repo));
  if (failures.length > 0) throw failures[0];
}

async function sweepRepository(
  subject: RepositorySubject,
  people: People,
  command: Sweep,
): Promise<void> {
  const { run, slug: repo, listing, clone, policy } = subject;
  const { findings } = run;
  throwIfAborted(run.signal);
  const chain = chainOf(run.command, run.input, policy);
  const { value: objection } = await objectionsTo(subject, 'repository', chain).next();
  const skipped = objection && { check: objection.check, reason: objection.reason };
  findings.repositories.push({ repo, clone: clone?.path ?? null, skipped });
  if (skipped) run.folder.log('invariants', { verdict: 'skip', repo, ...skipped });
  if (skipped || 'failure' in listing) return;

  const remote = listing.repository;
  for (const { checks, ...merge } of remote.recentMerges) {
    const failed = namesOfChecks(checks, 'failed');
    if (failed) findings.failedMerges.push({ repo, ...merge, reason: `then ${failed} failed` });
  }
  const wanted = remote.pullRequests.filter((each) => isSelected(each, run.filter, people.viewer));
  findings.filteredOut += remote.pullRequests.length - wanted.length;

  const visitAll = async (): Promise<void> => {
    let leftBecause: string | undefined;
    for (const pullRequest of wanted) {
      const listed = { ...subject, remote, people, pullRequest };
      const { entry, leavesRest } = await visit(listed, chain, command, leftBecause);
      findings.pullRequests.push(entry);
      leftBecause ??= leavesRest;
    }
  };
  await (run.apply && wanted.length > 0 ? withRepositoryLock(run, repo, visitAll) : visitAll());
}
