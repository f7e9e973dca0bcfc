import { groupBy, uniqueBy } from '@codegenie/contracts';
import { codeBlock, plainName } from '@codegenie/formats/markdown-text';
import { nameOf } from '@codegenie/formats/paths';
import { isAside } from '@codegenie/formats/place';
import { isPartOf } from '@codegenie/graph/algorithms';
import { mermaidOf } from '@codegenie/indexer/questions/pictures';
import type { Report } from '../report/schema.ts';
import { shortIdOf } from '../report/wording.ts';
import type { Impacted } from './reach.ts';

type Chain = Impacted['reasons'];

/* Judgments: a picture that is read at a glance, in the width of a comment. */
const MIN_BOXES = 3;
const MAX_BOXES = 10;
const MAX_CHAIN = 4;
const MAX_TESTS = 3;

const LEGEND =
  '<sub>Thick boxes have changed. A solid arrow is a call, and a dashed one is another use.</sub>';

/** The nearest of the code that is sure to use the change, and a few tests if there is room. */
export function pictureOf(report: Report): string {
  const changed = new Set([...report.changedFiles, ...report.changedSymbols.map(({ id }) => id)]);
  const product = report.impactedFiles.filter(({ path }) => !isAside(path));
  const tests = report.impactedTests.map((test) => ({
    ...test,
    reasons: test.reasons
      .filter(({ id }, at, all) => !isIn(test.path, all[at + 1]?.id ?? '') || !isIn(test.path, id))
      .map((step, at) => (at === 0 ? { ...step, id: test.path } : step)),
  }));
  const ids = new Set<string>();
  const drawn: Chain[] = [];
  for (const chain of [
    ...inTurns(product, changed),
    ...inTurns(tests, changed).slice(0, MAX_TESTS),
  ]) {
    const added = chain.filter(({ id }) => !ids.has(id));
    if (ids.size + added.length > MAX_BOXES) continue;
    for (const { id } of added) ids.add(id);
    drawn.push(chain);
  }
  if (ids.size < MIN_BOXES) return '';

  const keyOf = (id: string): string => `n${[...ids].indexOf(id)}`;
  const arrows = drawn.flatMap((chain) =>
    chain.slice(1).map(({ id }, at) => {
      const { id: from, how } = chain[at] as Chain[number];
      return { from: keyOf(from), to: keyOf(id), label: '', isDashed: how !== 'calls' };
    }),
  );
  const picture = mermaidOf(
    {
      boxes: [...ids].map((id) => ({ key: keyOf(id), lines: labelOf(id) })),
      arrows: uniqueBy(arrows, ({ from, to }) => `${from} ${to}`),
    },
    [...ids].filter((id) => changed.has(id)).map(keyOf),
  );
  return `${codeBlock('mermaid', picture.trimEnd().split('\n'))}\n\n${LEGEND}`;
}

/** One chain for each changed thing, then a second for each, so that none takes all the room. */
function inTurns(all: readonly Impacted[], changed: ReadonlySet<string>): Chain[] {
  const startOf = (chain: Chain): string => chain.at(-1)?.id ?? '';
  const chains = all
    .flatMap(({ possible, reasons }) => (possible ? [] : [reasons]))
    .filter((chain) => chain.length > 1 && chain.length <= MAX_CHAIN && changed.has(startOf(chain)))
    .sort((a, b) => a.length - b.length);
  // That a file imports a changed one says little, so it is drawn only for want of better.
  const ofSymbols = chains.filter((chain) => shortIdOf(startOf(chain)) !== startOf(chain));
  return [...groupBy(ofSymbols.length > 0 ? ofSymbols : chains, startOf).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((own) => own.map((chain, turn) => ({ chain, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ chain }) => chain);
}

function isIn(path: string, id: string): boolean {
  return id === path || isPartOf(id, path);
}

function labelOf(id: string): string[] {
  const name = shortIdOf(id);
  return name === id ? [id] : [plainName(name), nameOf(id.slice(0, -`::${name}`.length))];
}
