import type { ResultOf } from '@codegenie/sdk';
import { chainOf, counted, gatheredWidenings, titleOf } from '@codegenie/sdk/text';
import { listing, type Row, sentenceOf, shortId } from '../graph/listing.ts';
import { type Page, spaced } from '../page.ts';

type Report = ResultOf<'impact'>;
type Impacted = Report['impactedFiles'][number] | Report['impactedTests'][number];

/* Judgments. */
const NAMES = 4;
const SHORT_LIST = 5;

export function renderImpact(
  report: Report,
  page: Page,
  { testsOnly }: { readonly testsOnly?: unknown },
): string[] {
  const { changes, impactedFiles, impactedTests } = report;
  if (testsOnly) return impactedTests.map(({ path }) => page.plain(path));
  const title = page.bold(titleOf(report.input, String));
  if (changes.length === 0) return [`${title}: no file has changed.`];
  const reached = (heading: string, all: readonly Impacted[], possible: boolean): string[] =>
    listing(
      heading,
      all.filter((each) => each.possible === possible).map((each) => rowOf(each, page)),
      page,
      possible ? SHORT_LIST : undefined,
    );

  return spaced([
    [title, headlineOf(report)],
    [
      `Risk: ${(report.risk === 'low' ? page.bold : page.warn)(report.risk)}`,
      ...report.riskCauses.map(({ text }) => `  ${page.plain(text)}`),
    ],
    listing(
      'Changed',
      changes.map((file) => changeRow(file, report)),
      page,
    ),
    reached('Affected', impactedFiles, false),
    reached('Possibly affected', impactedFiles, true),
    listing(
      'Where the graph cannot see, all of a folder counts',
      gatheredWidenings(report.widened).map(({ folder, path, cause, more }) => [
        folder === '.' ? '(the repository)' : folder,
        `${path}${more > 0 ? `, like ${counted(more, 'other file')},` : ''} ${cause}`,
      ]),
      page,
      SHORT_LIST,
    ),
    reached('Tests', impactedTests, false),
    reached('Tests that are possibly affected', impactedTests, true),
    listing(
      'Usually changed too',
      report.usuallyChanged.map((each) => [
        each.path,
        `in ${each.together} of ${each.of} commits of ${each.with}`,
      ]),
      page,
      SHORT_LIST,
    ),
    touchedBy(report, page),
    listing(
      'These parts do not touch, and could be reviewed apart',
      report.suggestedSplit.map(({ name, files }) => [name, counted(files.length, 'file')]),
      page,
    ),
    commandsOf(report, page),
    [page.dim(`Saved: codegenie impact show ${report.id.slice(report.id.indexOf('-') + 1)}`)],
  ]);
}

function headlineOf({
  changes,
  changedSymbols,
  impactedFiles,
  impactedTests,
  testFiles,
}: Report): string {
  const possible = impactedFiles.filter((each) => each.possible).length;
  const changed = `${counted(changes.length, 'file')}${changedSymbols.length > 0 ? ` and ${counted(changedSymbols.length, 'symbol')}` : ''}`;
  const affected = sentenceOf([
    `${counted(impactedFiles.length - possible, 'other file')}${possible > 0 ? ` (and possibly ${possible} more)` : ''}`,
    `${impactedTests.length} of ${counted(testFiles, 'test file')}`,
  ]);
  return `${changed} changed. Affected: ${affected}.`;
}

function changeRow(
  { path, status, from, changesTopLevel, isCosmetic }: Report['changes'][number],
  { changedSymbols }: Report,
): Row {
  const isWhole =
    status === 'added' || status === 'deleted' || (status === 'named' && changesTopLevel);
  const own = isWhole ? [] : changedSymbols.filter((symbol) => symbol.path === path);
  const names = own.map((symbol) =>
    symbol.status === 'modified' || symbol.status === 'named'
      ? symbol.name
      : `${symbol.name} (${symbol.status})`,
  );
  const remarks = [
    from ? `from ${from}` : isWhole && status !== 'named' && status,
    isCosmetic && 'only comments',
    changesTopLevel && !isWhole && 'top-level code',
    ...names,
  ];
  return [path, remarks.filter(Boolean).join(', ')];
}

function rowOf({ path, reasons }: Impacted, page: Page): Row {
  const [{ id = path, line = undefined } = {}] = reasons;
  const subject = id === path ? '' : `${shortId(id)} `;
  return [line ? `${path}:${line}` : path, subject + chainOf(reasons, String, page.isLong)];
}

function touchedBy(report: Report, page: Page): string[] {
  const stale = (pages: Report['impactedDocs']): string[] =>
    pages.filter(({ isChanged }) => !isChanged).map(({ path }) => path);
  const names = (all: readonly { name: string }[]): string[] => all.map(({ name }) => name);
  const rows = Object.entries({
    Packages: report.impactedPackages.length > 1 ? names(report.impactedPackages) : [],
    Communities: names(report.communities),
    'Entry points': names(report.processes),
    Routes: names(report.impactedRoutes),
    Docs: stale(report.impactedDocs),
    Decisions: stale(report.impactedDecisions),
    Owners: report.owners.map(({ owner }) => owner),
  }).filter(([, all]) => all.length > 0);
  const shown = (all: readonly string[]): string => {
    const rest = page.isLong ? 0 : Math.max(0, all.length - NAMES);
    const parts = rest > 0 ? [...all.slice(0, NAMES), `and ${rest} more`] : all;
    return parts.join(all.some((name) => name.includes(',')) ? '; ' : ', ');
  };
  return listing(
    'It also concerns',
    rows.map(([heading, all]) => [heading, shown(all), '']),
    page,
  );
}

/** A command is never cut, so that it can be pasted. */
function commandsOf({ recommendedCommands, unrunnableTests }: Report, page: Page): string[] {
  const lines = recommendedCommands.flatMap(({ command, reason }) => [
    page.dim(`# ${reason}`),
    page.plain(command),
  ]);
  const rest =
    unrunnableTests.length > 0
      ? [
          page.warn(
            `# No runner is known for ${counted(unrunnableTests.length, 'test file')}, such as ${unrunnableTests[0]}`,
          ),
        ]
      : [];
  return lines.length + rest.length > 0
    ? [page.bold('Run'), ...[...lines, ...rest].map((line) => `  ${line}`)]
    : [];
}
