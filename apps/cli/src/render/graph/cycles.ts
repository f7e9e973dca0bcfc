import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { type Page, spaced } from '../page.ts';
import { capped, listing, placeOf, shortId } from './listing.ts';

type Cycles = ResultOf<'graphCycles'>;

/** A judgment. */
const CYCLES = 10;

const LOADS_NOTHING = /\.(?:rs|java)$/;

const WORDS = {
  files: { cycle: 'import cycle', member: 'file', verb: 'imports' },
  packages: { cycle: 'package cycle', member: 'package', verb: 'imports' },
  calls: { cycle: 'call cycle', member: 'function', verb: 'calls' },
} as const;

export function renderCycles(
  { among, cycles, typeOnly, deferred, tests }: Cycles,
  page: Page,
): string[] {
  const words = WORDS[among];
  const members = cycles.reduce((sum, { size }) => sum + size, 0);
  const { shown, rest } = capped(cycles, page, CYCLES);
  const uncounted =
    among === 'calls'
      ? []
      : [!typeOnly && '--type-only', !deferred && '--deferred'].filter(Boolean);
  return spaced([
    [
      page.bold(
        cycles.length > 0
          ? `${counted(cycles.length, words.cycle)}, with ${counted(members, words.member)}`
          : `No ${words.cycle}s`,
      ),
      ...(uncounted.length > 0
        ? [page.dim(`More imports count with ${uncounted.join(' and ')}.`)]
        : []),
      ...(among === 'packages' && tests && cycles.length > 0
        ? [page.dim('What tests import counts too, unless you give --no-tests.')]
        : []),
      ...(among === 'files' && cycles.some(({ members: [first = ''] }) => LOADS_NOTHING.test(first))
        ? [
            page.dim(
              'In Rust and Java an import runs nothing, so such a cycle is a matter of design.',
            ),
          ]
        : []),
    ],
    ...shown.map(({ size, loop }) =>
      listing(
        `${counted(size, words.member)}${loop.length < size ? `, whose shortest loop has ${loop.length}` : ''}`,
        loop.map((link) => [
          placeOf(link),
          ...(among === 'files'
            ? [words.verb, link.to]
            : [shortId(link.from), words.verb, shortId(link.to)]),
          '',
        ]),
        page,
      ),
    ),
    rest,
  ]);
}
