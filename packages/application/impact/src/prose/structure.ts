import { counted, groupBy, unique } from '@codegenie/contracts';
import {
  clipped,
  code,
  codeBlock,
  namesOf,
  placeOf,
  plainName,
  prose,
  series,
} from '@codegenie/formats/markdown-text';
import { isTestCode } from '@codegenie/formats/test-names';
import type { GraphDiff } from '../diff/schema.ts';
import { shortIdOf } from '../report/wording.ts';

/* Judgments. */
const NAMES = 4;
const LOOP = 6;
const MAX_SIGNATURE_LENGTH = 240;

/** What no longer fits together, the surest first. */
export function breakagesOf({
  dangling,
  unresolvedImports,
  newCycles,
  limits,
}: GraphDiff): string[] {
  const gone = (possible: boolean): string[] =>
    [
      ...groupBy(
        dangling.filter((use) => use.possible === possible),
        ({ to }) => to,
      ),
    ].map(
      ([to, uses]) =>
        `${code(plainName(shortIdOf(to)))} is gone, but ${possible ? 'may still be' : 'is still'} used at ${placesOf(uses)}.`,
    );
  const told = new Set(dangling.map(({ path, name }) => `${path}\0${name}`));
  const imports = unresolvedImports.filter(({ path, name }) => !told.has(`${path}\0${name}`));
  return [
    ...gone(false),
    ...[...groupBy(imports, ({ name }) => name)].map(
      ([name, uses]) =>
        `The import of ${code(name)} ${uses[0].wasResolved ? 'no longer leads anywhere' : 'leads nowhere'}, at ${placesOf(uses)}.`,
    ),
    ...gone(true),
    ...newCycles.map(cycleOf),
    ...limits.map(prose),
  ];
}

/** What users outside the repository may have to follow. */
export function apiBreaksOf({ publicApi: { removed, changed } }: GraphDiff): string[] {
  const isMoved = ({ formerSignature }: (typeof changed)[number]): boolean =>
    formerSignature === undefined;
  return [
    ...byFile(
      removed.filter(({ isHidden }) => !isHidden),
      'Removes',
      'from',
    ),
    ...byFile(
      removed.filter(({ isHidden }) => isHidden),
      'No longer exports',
      'of',
    ),
    ...changed.filter((each) => !isMoved(each)).map(signatureOf),
    ...byFile(changed.filter(isMoved), 'Moves', 'to'),
  ];
}

export function apiAdditionsOf({ publicApi }: GraphDiff): string[] {
  return byFile(publicApi.added, 'Adds', 'to');
}

export function signatureOf(symbol: {
  readonly name: string;
  readonly path: string;
  readonly line?: number | undefined;
  readonly signature?: string | undefined;
  readonly formerSignature?: string | undefined;
}): string {
  const { name, signature = '', formerSignature = '' } = symbol;
  const start = startOfDifference(formerSignature, signature);
  const shown = (text: string): string =>
    clipped(start > 0 ? `…${text.slice(start)}` : text, MAX_SIGNATURE_LENGTH);
  const lines = [`- ${shown(formerSignature)}`, `+ ${shown(signature)}`];
  return `Changes ${code(plainName(name))} at ${placeOf(symbol)}:\n${codeBlock('diff', lines)}`;
}

/** For each file of product code that is there before and after, the imports that it gains and loses. */
export function importsOf({ edges, files }: GraphDiff): string[] {
  const whole = new Set([...files.added, ...files.removed]);
  const imports = [
    ...edges.added.map((edge) => ({ ...edge, verb: 'now imports' })),
    ...edges.removed.map((edge) => ({ ...edge, verb: 'no longer imports' })),
  ].filter(({ kind, from }) => kind === 'imports' && !whole.has(from) && !isTestCode(from));
  return [...groupBy(imports, ({ from }) => from)].map(([from, own]) => {
    const parts = [...groupBy(own, ({ verb }) => verb)].map(
      ([verb, alike]) =>
        `${verb} ${series(
          alike.map(({ to }) => code(to)),
          NAMES,
        )}`,
    );
    return `${code(from)} ${parts.join(', and ')}`;
  });
}

function cycleOf({ size, formerSize, loop }: GraphDiff['newCycles'][number]): string {
  const files = loop.slice(0, LOOP).map(({ to }) => code(to));
  const way = [loop[0] && placeOf(loop[0]), ...files, ...(loop.length > LOOP ? ['…'] : [])];
  const what =
    formerSize > 0
      ? `An import cycle grows from ${formerSize} to ${counted(size, 'file')}`
      : `There is a new import cycle of ${counted(size, 'file')}`;
  return `${what}: ${way.join(' → ')}.`;
}

function byFile(
  symbols: readonly { readonly name: string; readonly path: string }[],
  verb: string,
  preposition: string,
): string[] {
  return [...groupBy(symbols, ({ path }) => path)].map(
    ([path, own]) =>
      `${verb} ${namesOf(
        own.map(({ name }) => name),
        NAMES,
      )} ${preposition} ${code(path)}`,
  );
}

function placesOf(uses: readonly { readonly path: string; readonly line: number }[]): string {
  return series(unique(uses.map(placeOf)), NAMES);
}

/** Where to start showing two long texts, so that the first difference is in sight. */
function startOfDifference(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const isInSight =
    at < MAX_SIGNATURE_LENGTH / 2 || Math.max(a.length, b.length) <= MAX_SIGNATURE_LENGTH;
  return isInSight ? 0 : a.lastIndexOf(' ', at - MAX_SIGNATURE_LENGTH / 4) + 1;
}
