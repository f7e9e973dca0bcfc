import { compareText, counted, groupBy } from '@codegenie/contracts';
import { code, prose, series } from '@codegenie/formats/markdown-text';
import { nameOf } from '@codegenie/formats/paths';
import { placeOf } from '@codegenie/formats/place';
import type { FileIndex } from '../files/file-index.ts';
import type { Role } from '../files/roles.ts';
import type { Sources } from '../sources.ts';
import { type Item, plainItem } from './item.ts';
import { listedPage, pageOf } from './page-items.ts';

/* Judgments. */
const MAX_FOLDERS = 24;
const MAX_PAGES = 6;
const VALUE = 2;

const GUIDE =
  /^(?:readme|contributing|architecture|agents|claude|design|hacking|development)(?:\.\w+)?$/i;

/** `@` is the language. */
const KINDS: Readonly<Record<Role, string>> = {
  source: '@ source',
  test: '@ tests',
  docs: '@ docs',
  example: '@ examples',
  data: '@ data',
  generated: 'generated @ code',
  vendored: 'vendored @ code',
};

interface Folder {
  /** Empty for the root, and otherwise it ends in a slash. */
  readonly path: string;
  readonly entries: readonly number[];
}

/** The main folders with what each holds, and the pages to read first. */
export function overviewItems(
  entries: readonly number[],
  { current: { graph }, index }: Sources,
): Item[] {
  const folders = foldersOf(entries, index).map(({ path, entries: own }, at) => {
    const packages = graph
      .packagesOf(`${path}_`)
      .filter((id) => id.startsWith(path))
      .map((id) => code(graph.end(id).name));
    const text = `- ${code(path || './')}: ${counted(own.length, 'file')}, ${own.length > 1 ? 'mostly ' : ''}${prose(contentOf(own, index))}${packages.length > 0 ? `; the package ${series(packages)}` : ''}.`;
    return plainItem(text, {
      id: path || './',
      section: 'overview',
      order: [at, 0],
      value: VALUE + own.length / entries.length,
    });
  });
  const pages = entries
    .map((entry) => index.pathOf(entry))
    .filter((path) => GUIDE.test(nameOf(path)) || graph.kindOf(path) === 'decision')
    .filter(
      (path) =>
        index.noteOf(index.entryOf(path) as number).role === 'docs' &&
        (placeOf(path) ?? 'docs') === 'docs',
    )
    .sort((a, b) => a.split('/').length - b.split('/').length || compareText(a, b));
  return [
    ...folders,
    ...[...groupBy(pages, (path) => graph.kindOf(path) === 'decision')].flatMap(
      ([isDecision, own]) =>
        own.slice(0, MAX_PAGES).map((path, at) => {
          const page = pageOf(path, isDecision ? 'it records a decision' : 'it is a guide', graph);
          return plainItem(listedPage(page), {
            id: path,
            section: isDecision ? 'decisions' : 'docs',
            order: [at, 0],
            value: VALUE * 0.7 ** at,
            page,
          });
        }),
    ),
  ];
}

/** The commonest kind of file. Source that has its tests beside it is still source. */
function contentOf(entries: readonly number[], index: FileIndex): string {
  const notes = entries.map((entry) => index.noteOf(entry));
  const source = notes.filter(({ role }) => role === 'source');
  const telling = source.length * 3 >= notes.length ? source : notes;
  const kinds = groupBy(telling, ({ role, language }) =>
    KINDS[role].replace('@', language).trim().replace('  ', ' '),
  );
  return (
    [...kinds].sort(
      ([a, one], [b, other]) => other.length - one.length || compareText(a, b),
    )[0]?.[0] ?? ''
  );
}

/** The folder with the most source is opened, for as long as its parts still fit. */
function foldersOf(entries: readonly number[], index: FileIndex): Folder[] {
  const partsOf = ({ path, entries: own }: Folder): Folder[] =>
    Array.from(
      groupBy(own, (entry) =>
        index
          .pathOf(entry)
          .slice(0, Math.max(path.length, index.pathOf(entry).indexOf('/', path.length) + 1)),
      ),
      ([part, inside]) => ({ path: part, entries: inside }),
    );
  const sourceIn = ({ entries: own }: Folder): number =>
    own.filter((entry) => index.noteOf(entry).role === 'source').length;
  const largestFirst = (all: readonly Folder[]): Folder[] =>
    all
      .map((folder) => ({ folder, size: sourceIn(folder) + folder.entries.length / 10 }))
      .sort((a, b) => b.size - a.size || compareText(a.folder.path, b.folder.path))
      .map(({ folder }) => folder);
  const done: Folder[] = [];
  let open: Folder[] = [{ path: '', entries }];
  for (
    let next = open[0];
    next && done.length + open.length < MAX_FOLDERS && (next.path === '' || sourceIn(next) > 0);
    next = open[0]
  ) {
    const parts = partsOf(next);
    done.push(...parts.filter(({ path }) => path === next.path));
    open = largestFirst([...open.slice(1), ...parts.filter(({ path }) => path !== next.path)]);
  }
  return largestFirst([...done, ...open])
    .slice(0, MAX_FOLDERS * 2)
    .sort((a, b) => compareText(a.path, b.path));
}
