import { groupBy, unique, uniqueBy } from '@codegenie/contracts';
import { ownerFinder, readCodeowners } from '@codegenie/formats/codeowners';
import { openSource } from '@codegenie/formats/source';
import type { Graph } from '@codegenie/graph';
import type { Change } from '../change/model.ts';
import type { Report } from './schema.ts';

/** For each group that some of the files are in, how many are. Those with changed files come first. */
export function tallied<Group>(
  changed: readonly string[],
  impacted: readonly string[],
  groupsOf: (path: string) => readonly Group[],
): [Group, { changedFiles: number; impactedFiles: number }][] {
  const tally = new Map<Group, { changedFiles: number; impactedFiles: number }>();
  for (const [field, paths] of [
    ['changedFiles', changed],
    ['impactedFiles', impacted],
  ] as const) {
    for (const group of paths.flatMap(groupsOf)) {
      const counts = tally.get(group) ?? { changedFiles: 0, impactedFiles: 0 };
      counts[field]++;
      tally.set(group, counts);
    }
  }
  return [...tally].sort(
    ([, a], [, b]) => b.changedFiles - a.changedFiles || b.impactedFiles - a.impactedFiles,
  );
}

export function packagesOf(
  changed: readonly string[],
  impacted: readonly string[],
  graph: Graph,
): Report['impactedPackages'] {
  // A project may have manifests for two tools, such as Maven and Gradle.
  const around = (path: string): string[] =>
    uniqueBy(graph.packagesOf(path), (id) => graph.end(id).name);
  return tallied(changed, impacted, around).map(([id, counts]) => {
    const { name, path = '' } = graph.end(id);
    return { id, name, path, ...counts };
  });
}

/** By the rules from before the change, as GitHub has it, so that a change cannot pick its own reviewers. */
export async function ownersOf(
  changed: readonly string[],
  impacted: readonly string[],
  { before }: Change,
): Promise<Report['owners']> {
  const { rules = [] } = (await readCodeowners(openSource(before.tree))) ?? {};
  if (rules.length === 0) return [];
  const find = ownerFinder(rules);
  const owned = groupBy(
    changed.flatMap((path) => find(path).map((owner) => ({ owner, path }))),
    ({ owner }) => owner,
  );
  return tallied(changed, impacted, find).map(([owner, { impactedFiles }]) => ({
    owner,
    changedFiles: owned.get(owner)?.map(({ path }) => path) ?? [],
    impactedFiles,
  }));
}

/** The pages that name what has changed, or did so before it went. */
export function pagesOf({
  files,
  symbols,
  graph,
  before,
}: Change): Pick<Report, 'impactedDocs' | 'impactedDecisions'> {
  const edited = files.filter(
    ({ path, isCosmetic }) => !isCosmetic && graph.kindOf(path) !== 'doc',
  );
  const ids = unique([
    ...edited.map(({ path, from }) => from ?? path),
    ...symbols.flatMap(({ node, was = node }) => [was.id, before.graph.parentOf(was.id) ?? was.id]),
  ]);
  const changed = new Set(files.map(({ path }) => path));
  const mentions = ids
    .flatMap(before.graph.usagesOf)
    .filter(({ kind, path }) => kind === 'mention' && graph.pathOf(path) === path);
  const pages = [...groupBy(mentions, ({ path }) => path)].map(([path, own]) => ({
    path,
    names: unique(own.map(({ to }) => to)),
    isChanged: changed.has(path),
  }));
  const ofKind = (kind: string) => pages.filter(({ path }) => graph.kindOf(path) === kind);
  return { impactedDocs: ofKind('doc'), impactedDecisions: ofKind('decision') };
}
