import { childOf, folderOf, foldersUpFrom, isInside, nameOf } from '@codegenie/formats/paths';
import { isForeign } from '@codegenie/formats/place';
import { isNamedAsTest } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import type { Seed } from '@codegenie/graph/reach';
import { textOf } from '../change/compare-files.ts';
import type { Change, ChangedFile } from '../change/model.ts';
import { packageFolderOf } from './blind-spots.ts';
import { roleOf, scopeOf } from './file-roles.ts';
import { joined, NOWHERE, type Starts } from './model.ts';

/** Test runners mostly import these as nothing. */
const STYLES = /\.(?:css|s[ac]ss|less|styl)$/;

/** Where the changes to lockfiles, manifests, settings, snapshots and data lead. */
export async function startsOfOtherFiles(change: Change): Promise<Starts> {
  const files = change.files.filter(({ isCosmetic }) => !isCosmetic);
  const declaring = files.filter(
    ({ path }) => /^(?:lockfile|manifest)$/.test(roleOf(path) ?? '') && !isForeign(path),
  );
  const ofDependencies =
    declaring.length > 0
      ? await (await import('./dependencies.ts')).startsOfDependencies(declaring, change)
      : NOWHERE;
  const others = [];
  for (const file of files) others.push(await startsOf(file, change));
  return joined([ofDependencies, ...others]);
}

async function startsOf({ path, status }: ChangedFile, change: Change): Promise<Starts> {
  const { graph } = change;
  const role = roleOf(path);
  // The walk finds what imports it, and what names it or its folder.
  const own: Seed[] =
    graph.isCode(path) || status === 'deleted'
      ? []
      : [{ id: path, cause: status, isPossible: STYLES.test(path) }];
  if (role === 'config' && !isForeign(path))
    return {
      seeds: own,
      widenings: [
        {
          folder: reachOfSettings(path, graph),
          path,
          cause: 'sets how the code is built or tested',
        },
      ],
    };
  const readers =
    role === 'snapshot'
      ? testsOfSnapshot(path, graph)
      : graph.isCode(path)
        ? []
        : await goReadersOf(path, change);
  return {
    seeds: [...own, ...readers.map((id) => ({ id, cause: `reads ${path}, which is ${status}` }))],
    widenings: [],
    explained: readers.length > 0 ? [path] : [],
  };
}

/** Settings that lie apart from any test, as in `config/`, are for their whole package. */
export function reachOfSettings(path: string, graph: Graph): string {
  const folder = scopeOf(path);
  const hasTests = graph.paths.some((each) => isInside(folder, each) && isNamedAsTest(each));
  return hasTests ? folder : packageFolderOf(path, graph);
}

/** As Jest, Vitest and syrupy name theirs, and insta: `crate__module__test.snap`. */
function testsOfSnapshot(path: string, graph: Graph): string[] {
  const stem = nameOf(path).replace(/\.\w+$/, '');
  const folder = folderOf(path).replace(/(?:^|\/)_*snapshots_*(?:\/.*)?$/, '') || '.';
  const names = [
    stem,
    `${stem}.py`,
    'mod.rs',
    'lib.rs',
    ...stem.split('__').map((part) => `${part}.rs`),
  ];
  return names.map((name) => childOf(folder, name)).filter((each) => graph.isRead(each));
}

/** A Go package's tests read its `testdata`, and a file may embed what lies below it. */
async function goReadersOf(path: string, { graph, after }: Change): Promise<string[]> {
  const code = graph.paths.filter((each) => each.endsWith('.go'));
  for (const folder of code.length > 0 ? foldersUpFrom(folderOf(path)) : []) {
    const own = code.filter((each) => folderOf(each) === folder);
    const below = path.slice(folder === '.' ? 0 : folder.length + 1);
    const readers = below.startsWith('testdata/')
      ? own.filter((each) => each.endsWith('_test.go'))
      : [];
    for (const each of own) if (embeds(await textOf(after.tree, each), below)) readers.push(each);
    if (readers.length > 0) return readers;
  }
  return [];
}

function embeds(text: string, path: string): boolean {
  const patterns = Array.from(text.matchAll(/^[ \t]*\/\/go:embed (.*)/gm), ([, list = '']) =>
    list.split(/\s+/),
  ).flat();
  return patterns.some((pattern) =>
    path.startsWith(pattern.replace(/^["`]|["`]$/g, '').replace(/^all:|[*?[].*/g, '')),
  );
}
