import type { ResultOf } from '@codegenie/sdk';
import { counted, shortSavedId } from '@codegenie/sdk/text';
import { clip, type Page, spaced, table } from './page.ts';

type Run = ResultOf<'agentHooksTest'>;

const SUBJECT_WIDTH = 50;

/** A client's reply is JSON, and a client takes no output for no news. */
export function renderHook(result: ResultOf<'agentHook'>, page: Page): string[] {
  if (!('id' in result)) return Object.keys(result).length > 0 ? [JSON.stringify(result)] : [];
  return result.defaultJson ? [JSON.stringify(result, null, 2)] : renderRun(result, page);
}

export function renderRun(run: Run, page: Page): string[] {
  const { event, summary, notes, error, contextBundleId, impactAnalysisId } = run;
  const isPending = run.nextAction === 'run-commands';
  const more = [
    ...(contextBundleId ? [`codegenie context show ${shortSavedId(contextBundleId)}`] : []),
    ...(impactAnalysisId ? [`codegenie impact show ${shortSavedId(impactAnalysisId)}`] : []),
  ];
  return spaced([
    [`${page.bold(event)}  ${page.dim(stateOf(run))}`],
    summary.map(page.plain),
    isPending
      ? run.recommendedCommands.flatMap(({ command, reason }) => [
          page.dim(`# ${reason}`),
          page.plain(command),
        ])
      : [],
    run.recommendedCommands.length + notes.length === 0 ? ['This event calls for nothing.'] : [],
    [...notes, ...(error?.message.split('\n') ?? [])].map(page.warn),
    more.map((command) => page.dim(`The whole of it: ${command}`)),
  ]);
}

export function renderRuns({ runs, unreadable }: ResultOf<'agentHooksList'>, page: Page): string[] {
  const rows = runs.map((run) => [
    shortSavedId(run.id),
    timeOf(run),
    run.event,
    stateOf(run),
    clip(run.goal ?? run.command ?? run.files.join(', '), page.isLong ? Infinity : SUBJECT_WIDTH),
  ]);
  return [
    ...(rows.length > 0 ? table(rows) : ['No run is logged.']),
    ...(unreadable > 0
      ? [page.warn(`Damaged, or from a later version: ${counted(unreadable, 'run')}.`)]
      : []),
  ];
}

export function renderHooksStatus(status: ResultOf<'agentHooksStatus'>, page: Page): string[] {
  const { triggersFile, error, refusal, lastRun } = status;
  const clients = status.clients.map(({ client, server, hooks, problem }) => [
    client,
    problem ?? ([...(server ? ['server'] : []), ...hooks].join(', ') || 'not installed'),
  ]);
  return spaced([
    [...(refusal ? [refusal] : []), ...(error?.message.split('\n') ?? [])].map(page.warn),
    table([
      ['Triggers', triggersFile ?? 'the defaults'],
      ...(error
        ? []
        : [
            ['Autonomy', status.autonomyLevel],
            ['Cooldown', `${status.cooldownSeconds} s`],
          ]),
      ['Last run', lastRun ? `${lastRun.event}, ${lastRun.status}, ${timeOf(lastRun)}` : 'none'],
    ]),
    table(clients),
    table(status.events.map(({ event, steps }) => [event, steps.join(', ') || 'nothing'])),
  ]);
}

export function renderInstall(
  { status, changes, notes }: ResultOf<'agentInstall'>,
  page: Page,
  input: Readonly<Record<string, unknown>>,
): string[] {
  const endings = {
    applied: `Changed ${changes.map(({ path }) => path).join(' and ')}.`,
    declined: 'Nothing is changed.',
    proposed: 'Nothing is changed yet. Add --yes to make this change.',
    unchanged: input.remove ? 'There is nothing to remove.' : 'It is already installed.',
  };
  // Whoever was asked has seen the change.
  const shown = status === 'proposed' || input.yes ? changes : [];
  return spaced([
    ...shown.map(({ diff }) => diff.trimEnd().split('\n').map(page.plain)),
    [page.bold(endings[status]), ...notes],
  ]);
}

function stateOf({ mode, status, cached }: Run): string {
  return [...(mode === 'dry-run' ? ['dry run'] : []), status, ...(cached ? ['repeated'] : [])].join(
    ', ',
  );
}

function timeOf({ createdAt }: Run): string {
  return `${createdAt.slice(0, 19).replace('T', ' ')} UTC`;
}
