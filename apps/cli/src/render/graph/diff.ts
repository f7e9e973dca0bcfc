import type { ResultOf } from '@codegenie/sdk';
import { counted, groupBy, kindNameOf, shortCommit } from '@codegenie/sdk/text';
import { type Page, spaced } from '../page.ts';
import { listing, placeOf, type Row, sentenceOf, shortId, TOP_LEVEL } from './listing.ts';

type Diff = ResultOf<'graphDiff'>;

export function renderDiff(diff: Diff, page: Page): string[] {
  const { verdict, score, publicApi, symbols, files, edges } = diff;
  const symbolRow = (symbol: Diff['symbols']['added'][number], remark: string): Row => [
    placeOf(symbol),
    symbol.name,
    remark,
  ];
  const symbolRows = (all: Diff['symbols']['added']): Row[] =>
    all.map((each) => symbolRow(each, kindNameOf(each)));
  const changedRows = (all: Diff['symbols']['moved']): Row[] =>
    all.map((each) =>
      symbolRow(
        each,
        sentenceOf([
          each.formerPath !== undefined && `was in ${each.formerPath}`,
          each.formerSignature !== undefined && `was ${each.formerSignature}`,
        ]),
      ),
    );
  const edgeRows = (all: Diff['edges']['added']): Row[] =>
    page.isLong ? all.map(({ from, kind, to }) => [from, kind, to, '']) : [];

  return spaced([
    [
      `${page.bold(`From ${nameOf(diff.before)} to ${nameOf(diff.after)}:`)} ${(verdict === 'clean' ? page.bold : page.warn)(verdict)}, with a score of ${score}`,
      headlineOf(diff),
      ...diff.limits.map(page.warn),
    ],
    listing(
      'Still used, though gone',
      diff.dangling.map((use) => [
        placeOf(use),
        use.from === use.path ? TOP_LEVEL : shortId(use.from),
        `${use.possible ? 'may still use' : 'uses'} ${use.to}`,
      ]),
      page,
    ),
    listing(
      'Imports that now lead nowhere',
      diff.unresolvedImports.map(({ path, line, name, wasResolved }) => [
        placeOf({ path, line }),
        name,
        wasResolved ? 'led somewhere before' : 'new',
      ]),
      page,
    ),
    ...diff.newCycles.map(({ size, formerSize, loop }) =>
      listing(
        formerSize > 0
          ? `An import cycle has grown from ${formerSize} to ${counted(size, 'file')}`
          : `A new import cycle of ${counted(size, 'file')}`,
        loop.map((link, at) => [placeOf(link), 'imports', link.to, at === 0 ? 'new' : '']),
        page,
      ),
    ),
    listing(
      'Public API removed',
      publicApi.removed.map((each) =>
        symbolRow(each, each.isHidden ? 'no longer public' : 'deleted'),
      ),
      page,
    ),
    listing('Public API changed', changedRows(publicApi.changed), page),
    listing('Public API added', symbolRows(publicApi.added), page),
    listing(
      'Files removed',
      files.removed.map((path) => [path, '']),
      page,
    ),
    listing(
      'Files added',
      files.added.map((path) => [path, '']),
      page,
    ),
    listing('Symbols removed', symbolRows(symbols.removed), page),
    listing('Symbols added', symbolRows(symbols.added), page),
    listing('Symbols moved', changedRows(symbols.moved), page),
    listing('Edges removed', edgeRows(edges.removed), page),
    listing('Edges added', edgeRows(edges.added), page),
    page.isLong ? [] : edgeCounts(edges, page),
  ]);
}

function nameOf({ kind, given, commit }: Diff['before']): string {
  const short = commit && shortCommit(commit);
  if (given === undefined) return short ?? `the ${kind}`;
  if (short === undefined) return given === '-' ? 'standard input' : given;
  return given.startsWith(short) ? short : `${given} (${short})`;
}

function headlineOf({ files, symbols, edges }: Diff): string {
  const parts = Object.entries({ file: files, symbol: symbols, edge: edges }).flatMap(
    ([noun, lists]) => {
      const counts = Object.entries(lists).filter(([, { length }]) => length > 0);
      const said = counts.map(
        ([verb, { length }], at) => `${at === 0 ? counted(length, noun) : length} ${verb}`,
      );
      return said.length > 0 ? said.join(', ') : [];
    },
  );
  return parts.join('; ') || 'No file, symbol or edge has come or gone.';
}

function edgeCounts({ added, removed }: Diff['edges'], page: Page): string[] {
  const rows = [...groupBy([...added, ...removed], ({ kind }) => kind)].map(([kind, all]) => {
    const count = added.filter((edge) => edge.kind === kind).length;
    return [kind, `+${count}`, `-${all.length - count}`, ''];
  });
  return listing('Edges, which --long lists', rows, page);
}
