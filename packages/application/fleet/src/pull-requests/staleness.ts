import { type Activity, counted, type PullRequestDetail } from '@codegenie/contracts';
import type { Policy } from '../config/policy.ts';
import type { People } from '../people/people.ts';

/** The warning on GitHub is the only record of it, so a run that is killed cannot lose it. */
const MARKER = '<!-- codegenie:stale-warning:1 -->';

/** GitHub keeps no record of a push that starts no check, so the warning notes where the head was. */
const HEAD = /<!-- head:(\w+) -->/;

export interface Staleness {
  /** When a person last did something, or may have. */
  readonly activeAt: number;
  /** When the warning was given, if nothing has voided it. */
  readonly warnedAt: number | undefined;
}

export function warningFor(
  { headCommit }: PullRequestDetail,
  { stale_policy, stale_age_days, stale_cooloff_days }: Policy,
): string {
  const next =
    stale_policy === 'warn-and-close'
      ? `Unless someone comments or pushes within ${counted(stale_cooloff_days, 'day')}, it will be closed. Its branch will be kept.`
      : 'It may be closed if it stays idle.';
  return `${MARKER}\n<!-- head:${headCommit} -->\nNobody has worked on this pull request for ${counted(stale_age_days, 'day')} or more. ${next}`;
}

/** Undefined if its history is not known in full. */
export function stalenessOf(pullRequest: PullRequestDetail, people: People): Staleness | undefined {
  const { activity, createdAt, headCommit } = pullRequest;
  if (!activity) return undefined;
  const isOutrun = ({ body = '' }: Activity): boolean =>
    (HEAD.exec(body)?.[1] ?? headCommit) !== headCommit;
  const revives = (event: Activity): boolean =>
    event.kind === 'push' ||
    event.kind === 'reopened' ||
    (isWarning(event) ? isOutrun(event) : !people.isBot(event.actor));

  const activeAt = activity
    .filter(revives)
    .reduce((last, { at }) => Math.max(last, Date.parse(at)), Date.parse(createdAt));
  const warning = activity.findLast(isWarning);
  const warnedAt = warning && Date.parse(warning.at);
  return { activeAt, warnedAt: warnedAt && warnedAt > activeAt ? warnedAt : undefined };
}

/** Anyone can copy the marker, and a reply that quotes the warning has it further in. */
function isWarning({ kind, isOwn, body }: Activity): boolean {
  return kind === 'comment' && isOwn === true && body?.startsWith(MARKER) === true;
}
