import { type BranchSide, isCodegenieError, messageOf, throwIfAborted } from '@codegenie/contracts';
import { isSelected } from '../filters.ts';
import { type Link, objectionsTo } from '../invariants/chain.ts';
import { standingOf } from '../pull-requests/state.ts';
import type { Entry, Objection } from './result.ts';
import type { FreshSubject, PullRequestSubject } from './subjects.ts';

export interface Outcome
  extends Pick<Entry, 'outcome' | 'check' | 'reason' | 'risk' | 'riskUnknownBecause'> {
  readonly needsAttention?: boolean;
  /** Why the repository's other pull requests are to be left for a later run. */
  readonly leavesRest?: string | undefined;
}

/** A pull request that has just been read, and has passed the chain. */
export interface Target extends FreshSubject {
  /** That of the check which the command `tolerates`, if it objected. */
  readonly objection: Objection | undefined;
  /** Reads it again and asks the whole chain, with nothing assumed. */
  recheck(): Promise<{ subject: FreshSubject; objection: Objection | undefined }>;
}

export interface Step {
  /** Called on a dry run too, so it looks at `run.apply`. What it throws fails only this pull request. */
  act?(target: Target): Promise<Outcome>;
  /** For a command that does not `act`. It is given the listing, whether or not a check objects. */
  describe?(subject: PullRequestSubject, objection: Objection | undefined): Promise<Outcome>;
  /** The pull request as the checks are to see it, if `act` will first make it so and `recheck`. */
  assume?<Subject extends PullRequestSubject>(subject: Subject): Subject;
  /** A check whose objection does not stop `act`, which then does something else. */
  readonly tolerates?: string;
  /** The branch whose rules `act` needs, beside those that the checks do. */
  readonly rulesOf?: BranchSide;
}

/** The listing can rule a pull request out, which spares a request. Only a fresh read lets it through. */
export async function visit(
  listed: PullRequestSubject,
  chain: readonly Link[],
  step: Step,
  leftBecause: string | undefined,
): Promise<{ entry: Entry; leavesRest: string | undefined }> {
  const { run, slug: repo, people } = listed;
  const { number } = listed.pullRequest;
  const assume = step.assume ?? ((subject) => subject);
  const conclude: Required<Step>['describe'] =
    step.describe ?? (async (_, objection) => ({ outcome: 'skipped', ...objection }));
  const asked = chain.flatMap(({ invariant, skippedBy }) => (skippedBy ? [] : invariant));
  const sides = [step, ...asked].flatMap(({ rulesOf }) => rulesOf ?? []);
  let latest = listed;

  async function read(): Promise<FreshSubject> {
    const pullRequest = await (await run.github()).read(listed.pullRequest.slug, number, sides);
    latest = { ...listed, pullRequest };
    return { ...listed, pullRequest };
  }
  async function recheck(): ReturnType<Target['recheck']> {
    const subject = await read();
    return { subject, objection: await judge(subject, chain) };
  }
  async function decide(): Promise<Outcome> {
    const willRead = 'act' in step || chain.some(({ invariant }) => invariant.scope === 'fresh');
    const early = await screen(assume(listed), chain, willRead);
    if (early || !willRead) return conclude(listed, early);
    if (leftBecause) return { outcome: 'skipped', reason: leftBecause };
    const fresh = await read();
    if (!isSelected(fresh.pullRequest, run.filter, people.viewer))
      return { outcome: 'skipped', reason: 'it no longer fits the filter' };
    const objection = await judge(assume(fresh), chain, step.tolerates);
    if (!step.act || (objection && objection.check !== step.tolerates))
      return conclude(fresh, objection);
    return step.act({ ...fresh, objection, recheck });
  }

  throwIfAborted(run.signal);
  const { leavesRest, ...outcome } = await decide().catch((error): Outcome => {
    throwIfAborted(run.signal);
    if (isCodegenieError(error, 'check_failed', 'not_authenticated', 'locked')) throw error;
    return { outcome: 'failed', reason: messageOf(error), needsAttention: true };
  });
  const { check, reason } = outcome;
  if (check) run.folder.log('invariants', { verdict: 'skip', repo, number, check, reason });
  if (outcome.needsAttention && step.act)
    run.folder.log('errors', { level: 'ERROR', repo, number, outcome: outcome.outcome, reason });
  return { entry: { ...entryOf(latest), ...outcome }, leavesRest };
}

async function screen(
  subject: PullRequestSubject,
  chain: readonly Link[],
  willRead: boolean,
): Promise<Objection | undefined> {
  for await (const { isUnknown, ...objection } of objectionsTo(subject, 'pull_request', chain))
    if (!isUnknown || !willRead) return objection;
  return undefined;
}

/** The first objection. The tolerated one is given only if there is no other. */
async function judge(
  subject: FreshSubject,
  chain: readonly Link[],
  tolerated?: string,
): Promise<Objection | undefined> {
  let mild: Objection | undefined;
  for (const scope of ['pull_request', 'fresh'] as const) {
    for await (const { check, reason } of objectionsTo(subject, scope, chain)) {
      if (check !== tolerated) return { check, reason };
      mild = { check, reason };
    }
  }
  return mild;
}

function entryOf(subject: PullRequestSubject): Omit<Entry, 'outcome'> {
  const { number, title, url, author, headCommit } = subject.pullRequest;
  return {
    repo: subject.slug,
    number,
    title,
    url,
    author: author?.login ?? null,
    isAuthorHuman: subject.people.isHuman(author),
    headCommit,
    state: standingOf(subject).state,
    needsAttention: false,
  };
}
