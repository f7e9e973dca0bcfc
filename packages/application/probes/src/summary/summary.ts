import {
  CONTEXT_FOLDER,
  counted,
  resolvedShare,
  shortCommit,
  sumBy,
  unique,
} from '@codegenie/contracts';
import type { RepoContext } from '@codegenie/gather';
import { commandRows } from './command-rows.ts';
import { deliveryRows } from './delivery-rows.ts';
import { knowledgeRows } from './knowledge-rows.ts';
import { hasContent, type Row } from './row.ts';
import { sectionOf } from './section-of.ts';
import { structureRows } from './structure-rows.ts';

/** More would push the facts off the screen. */
const MAX_WARNINGS = 4;

/** What a newcomer wants to know, on one screen. All of it is plain text. */
export interface Summary {
  readonly title: string;
  readonly subtitle: string;
  readonly about: string | undefined;
  readonly facts: readonly Row[];
  readonly commands: readonly Row[];
  readonly warnings: readonly string[];
  readonly footer: string;
}

export function summarize(context: RepoContext): Summary {
  const { name, files, commit, listedBy } = context.repo;
  const where = commit ? `at ${shortCommit(commit)}` : 'with no commit yet';
  const rows = [...structureRows, ...deliveryRows, ...knowledgeRows].map((rowOf) => rowOf(context));
  return {
    title: name,
    subtitle: `${counted(files, 'file')}, ${listedBy === 'git' ? where : 'listed without git'}`,
    about:
      sectionOf(context, 'workspaces').facts?.about?.description ??
      sectionOf(context, 'documentation').facts?.readme?.summary,
    facts: [...rows, graphRow(context), skippedRow(context)].filter(hasContent),
    commands: commandRows(context).filter(hasContent),
    warnings: warningsOf(context),
    footer: `Every fact, with its source: ${CONTEXT_FOLDER}/repo-context.yaml`,
  };
}

function graphRow({ graph }: RepoContext): Row {
  const label = 'Code graph';
  if (!graph) return { label, items: [] };
  const { symbols, calls, missingImports, skipped } = graph;
  const share = resolvedShare(calls);
  const items = [
    counted(symbols, 'symbol'),
    share && `${share} of internal calls resolved`,
    missingImports > 0 && counted(missingImports, 'unresolved import'),
    skipped > 0 && `${counted(skipped, 'file')} not fully read`,
  ];
  return { label, items: items.flatMap((item) => item || []) };
}

function skippedRow({ probes }: RepoContext): Row {
  const items = Object.keys(probes).filter((name) => probes[name]?.skipped);
  return { label: 'Not gathered', items };
}

function warningsOf({ probes }: RepoContext): string[] {
  const sections = Object.entries(probes);
  const all = unique([
    ...sections.flatMap(([name, { errors = [] }]) => errors.map((error) => `${name}: ${error}`)),
    ...sections.flatMap(([, { warnings = [] }]) => warnings),
  ]);
  const omitted = sumBy(sections, ([, section]) => section.omitted?.warnings ?? 0);
  const shown = all.slice(0, MAX_WARNINGS);
  const rest = all.length - shown.length + omitted;
  return rest > 0 ? [...shown, `${rest} more, in ${CONTEXT_FOLDER}/raw/`] : shown;
}
