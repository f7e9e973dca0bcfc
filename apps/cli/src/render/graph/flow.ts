import type { ResultOf } from '@codegenie/sdk';
import { counted, groupBy } from '@codegenie/sdk/text';
import { type Page, spaced } from '../page.ts';
import {
  aligned,
  capped,
  evidenceOf,
  labelOf,
  placeOf,
  type Row,
  sentenceOf,
  shortId,
  titleOf,
} from './listing.ts';

type Flow = ResultOf<'graphFlow'>;
type Step = Flow['steps'][number];

interface Branch {
  readonly step: Step;
  readonly below: Branch[];
}

/* Judgments. */
const LINES = 80;
const IMPLEMENTATIONS = 2;

const KINDS: Readonly<Record<Step['kind'], string>> = {
  call: '',
  constructor: '',
  import: '',
  dispatch: 'the one override',
  handler: 'handler',
  getter: 'getter',
  value: 'used as a value',
};
const STOPS: Partial<Record<NonNullable<Step['stop']>, string>> = {
  unresolved: 'unresolved',
  recursion: 'recursion',
  repeated: 'expanded elsewhere',
  depth: '…',
};

export function renderFlow({ node, implementations, steps }: Flow, page: Page): string[] {
  const stopped = (stop: Step['stop']): number => steps.filter((step) => step.stop === stop).length;
  const reached = new Set(steps.flatMap(({ to }) => to ?? [])).size;
  const { shown, rest } = capped(
    rowsOf(treeOf(steps.filter(({ stop }) => stop !== 'builtin')), ''),
    page,
    LINES,
  );
  const headline = sentenceOf([
    `Reaches ${counted(reached, 'symbol')}`,
    stopped('external') > 0 && `${counted(stopped('external'), 'call')} of packages`,
    stopped('builtin') > 0 && `${counted(stopped('builtin'), 'call')} of built-ins (not listed)`,
    counted(stopped('unresolved'), 'unresolved call'),
  ]);
  return spaced([
    [
      titleOf(node, page),
      headline,
      ...(implementations ? [page.plain(`It has ${choiceOf(implementations)}`)] : []),
    ],
    [...aligned(shown, page), ...rest],
    stopped('depth') > 0 ? [page.dim('… marks what a greater --depth follows.')] : [],
  ]);
}

function treeOf(steps: readonly Step[]): Branch[] {
  const levels: Branch[][] = [[]];
  for (const step of steps) {
    const below: Branch[] = [];
    levels[step.depth - 1]?.push({ step, below });
    levels[step.depth] = below;
  }
  return levels[0] ?? [];
}

/** A function's calls of one thing share a row, that of the first. */
function rowsOf(branches: readonly Branch[], indent: string): Row[] {
  const groups = [
    ...groupBy(branches, ({ step }) => step.to ?? `${step.external} ${step.name}`).values(),
  ];
  return groups.flatMap(([{ step, below }, ...again], at) => {
    const isLast = at === groups.length - 1;
    const name = step.node ? labelOf(step.node) : step.name || '(an expression)';
    const label = `${indent}${isLast ? '└' : '├'} ${name}${again.length > 0 ? ` ×${again.length + 1}` : ''}`;
    return [
      [label, placeOf(step), remarkOf(step)],
      ...rowsOf(below, `${indent}${isLast ? ' ' : '│'} `),
    ];
  });
}

function remarkOf({ kind, external, implementations, stop, ...known }: Step): string {
  return [
    KINDS[kind],
    external,
    evidenceOf(known),
    stop && STOPS[stop],
    implementations && choiceOf(implementations),
  ]
    .filter(Boolean)
    .join('; ');
}

function choiceOf(ids: readonly string[]): string {
  const names = ids.slice(0, IMPLEMENTATIONS).map(shortId).join(', ');
  return `${counted(ids.length, 'implementation')}: ${names}${ids.length > IMPLEMENTATIONS ? ', …' : ''}`;
}
