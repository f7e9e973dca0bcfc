import { isCodegenieError, type PastCommit, uniqueBy } from '@codegenie/contracts';
import type { Change, Origin } from '../change/model.ts';
import type { ImpactPorts } from '../ports.ts';
import type { Report } from './schema.ts';

/*
 * Judgments, with the measures of Zimmermann et al., "Mining version histories to guide software changes"
 * (2004), who also leave out commits of over 30 items.
 */
const COMMITS = 1000;
const MAX_FILES_OF_COMMIT = 30;
const MIN_TOGETHER = 3;
const MIN_SHARE = 0.6;
const MAX_LISTED = 50;

const CACHE_FILE = 'history.v1.json';

/** The commits that a change is made of. */
export async function commitsOf(
  { kind, from, to }: Origin,
  head: string | null,
  ports: ImpactPorts,
): Promise<Report['commits']> {
  const end = to ?? head;
  if ((kind !== 'base' && kind !== 'commit') || !end) return [];
  const commits = await (await ports.loadHistory()).log(end, { count: MAX_LISTED, after: from });
  return commits.map(({ id, subject }) => ({ id, subject: ports.sanitizer.scrub(subject) }));
}

/** The files of each commit before a change. They are kept, since they are the same until the next commit. */
export async function pastOf(
  { from }: Origin,
  { cacheStore, loadHistory }: ImpactPorts,
  isTrusted: boolean,
): Promise<(readonly string[])[]> {
  if (from === undefined) return [];
  try {
    const stored = isTrusted ? cacheStore.read(CACHE_FILE) : undefined;
    if (stored?.startsWith(`["${from}",`) && stored.endsWith(']\n')) return JSON.parse(stored)[1];
    const log: PastCommit[] = await (await loadHistory()).log(from, { count: COMMITS });
    const past = log
      .map(({ paths }) => paths)
      .filter(({ length }) => length <= MAX_FILES_OF_COMMIT);
    if (isTrusted) cacheStore.write(CACHE_FILE, `${JSON.stringify([from, past])}\n`);
    return past;
  } catch (error) {
    // This is only advice, which a clone without its history or a full disk must not cost the answer.
    if (
      error instanceof SyntaxError ||
      isCodegenieError(error, 'command_failed', 'write_failed', 'unreadable_file')
    )
      return [];
    throw error;
  }
}

/** The likeliest first. */
export function usuallyChanged(
  past: readonly (readonly string[])[],
  { files, graph }: Change,
): Report['usuallyChanged'] {
  const changed = new Set(files.flatMap(({ path, from }) => [path, from ?? path]));
  const counts = new Map<string, Map<string, number>>();
  for (const paths of past) {
    for (const path of paths.filter((each) => changed.has(each))) {
      const own = counts.get(path) ?? new Map<string, number>();
      for (const other of paths) own.set(other, (own.get(other) ?? 0) + 1);
      counts.set(path, own);
    }
  }
  const pairs = [...counts].flatMap(([partner, own]) =>
    Array.from(own, ([path, together]) => ({
      path,
      with: partner,
      together,
      of: own.get(partner) as number,
    })),
  );
  const likely = pairs
    .filter(
      ({ path, together, of }) =>
        together >= MIN_TOGETHER &&
        together / of >= MIN_SHARE &&
        !changed.has(path) &&
        graph.pathOf(path) === path,
    )
    .sort((a, b) => b.together / b.of - a.together / a.of || b.together - a.together);
  return uniqueBy(likely, ({ path }) => path);
}
