import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { type Page, spaced } from '../page.ts';
import { aligned, evidenceOf, labelOf, placeOf, shortId, unresolvedCalls } from './listing.ts';

type Way = ResultOf<'graphPath'>;

const VERBS: Readonly<Record<Way['steps'][number]['kind'], string>> = {
  call: 'calls',
  dispatch: 'dispatches to',
  constructor: 'constructs with',
  handler: 'is handled by',
  getter: 'reads',
  value: 'uses as a value',
  import: 'imports',
};

export function renderPath(way: Way, page: Page): string[] {
  const [from, to] = [labelOf(way.from), labelOf(way.to)];
  if (!way.found) return renderNoPath(way, page);
  const rows = way.steps.map((step) => [
    placeOf(step),
    step.from === step.path ? '' : shortId(step.from),
    VERBS[step.kind],
    labelOf(step.node),
    evidenceOf(step),
  ]);
  return spaced([
    [page.bold(`${from} reaches ${to} in ${counted(rows.length, 'step')}`)],
    aligned(rows, page).map((line) => `  ${line}`),
  ]);
}

function renderNoPath({ from, to, reverseExists, unresolved }: Way, page: Page): string[] {
  const [start, goal] = [labelOf(from), labelOf(to)];
  const isSymbol = to.line !== undefined && to.kind !== 'package';
  return spaced([
    [
      page.bold(`No path is known from ${start} to ${goal}`),
      reverseExists
        ? page.plain(`There is one the other way, from ${goal} to ${start}.`)
        : 'There is none the other way.',
      ...(isSymbol
        ? [page.plain(`The name ${to.name} has ${counted(unresolved.length, 'unresolved call')}.`)]
        : []),
    ],
    unresolvedCalls(unresolved, page),
  ]);
}
