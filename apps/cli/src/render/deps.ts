import type { ResultOf } from '@codegenie/sdk';
import { counted, groupBy } from '@codegenie/sdk/text';
import { type Page, table } from './page.ts';

type Dependency = ResultOf<'deps'>['packages'][number];
type Explained = ResultOf<'depsWhy'>['packages'][number];

/** More than this and the chains of one package would fill the screen. */
const MAX_CHAINS = 10;

export function renderDeps({ packages, warnings }: ResultOf<'deps'>, page: Page): string[] {
  const sections = [...groupBy(packages, sourceOf)].flatMap(([source, listed]) => [
    `${page.bold(source)}  ${page.dim(`${listed[0].ecosystem}, ${counted(listed.length, 'package')}`)}`,
    ...table(listed.map((each) => ['', each.name, versionOf(each), traitsOf(each)])),
  ]);
  return [
    ...(sections.length > 0 ? sections : ['No dependencies found.']),
    ...unread(warnings, page),
  ];
}

export function renderWhy({ packages, warnings }: ResultOf<'depsWhy'>, page: Page): string[] {
  const sections = packages.flatMap((each) => [
    [
      page.bold(`${each.name} ${versionOf(each)}`),
      page.dim([sourceOf(each), traitsOf(each)].filter(Boolean).join(', ')),
    ].join('  '),
    ...chainsOf(each).map((line) => `  ${page.plain(line)}`),
  ]);
  return [...sections, ...unread(warnings, page)];
}

function chainsOf({ chains }: Explained): string[] {
  if (chains.length === 0) return ['The file lists it, but does not say what needs it.'];
  const shown = chains
    .slice(0, MAX_CHAINS)
    .map(({ from, through, dev }) => [dev ? `${from} (dev)` : from, ...through].join(' > '));
  const more = chains.length - shown.length;
  return more > 0 ? [...shown, `and ${more} more, which --json lists`] : shown;
}

function sourceOf({ lockfile, manifest }: Dependency): string {
  return lockfile ?? manifest ?? '';
}

function versionOf({ version, range }: Dependency): string {
  return version ?? `${range ?? ''} (not pinned)`.trim();
}

function traitsOf({ direct, dev }: Dependency): string {
  return [direct && 'direct', dev && 'dev'].filter(Boolean).join(', ');
}

function unread(warnings: readonly string[], page: Page): string[] {
  return warnings.map((warning) => page.warn(`Warning: ${warning}`));
}
