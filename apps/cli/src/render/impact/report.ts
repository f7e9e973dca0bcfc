import type { ResultOf } from '@codegenie/sdk';
import {
  concernsOf,
  counted,
  gatheredWidenings,
  headlineOf,
  reasonOf,
  remarksOn,
  shortSavedId,
  titleOf,
} from '@codegenie/sdk/text';
import { listing, type Row } from '../graph/listing.ts';
import { type Page, spaced } from '../page.ts';
import { verdictOf } from './gates.ts';

type Report = ResultOf<'impact'>;
type Impacted = Report['impactedFiles'][number] | Report['impactedTests'][number];

/* Judgments. */
const NAMES = 4;
const SHORT_LIST = 5;

export function renderImpact(
  report: Report,
  page: Page,
  { testsOnly, save }: { readonly testsOnly?: unknown; readonly save?: unknown },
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
      changes.map((file) => [file.path, remarksOn(file, report).join(', ')]),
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
    report.gates ? ['Gates', ...verdictOf(report.gates, page)] : [],
    commandsOf(report, page),
    save === false ? [] : [page.dim(`Saved: codegenie impact show ${shortSavedId(report.id)}`)],
  ]);
}

function rowOf({ path, reasons }: Impacted, page: Page): Row {
  const line = reasons[0]?.line;
  return [line ? `${path}:${line}` : path, reasonOf(path, reasons, page.isLong)];
}

function touchedBy(report: Report, page: Page): string[] {
  const shown = (all: readonly string[]): string => {
    const rest = page.isLong ? 0 : Math.max(0, all.length - NAMES);
    const parts = rest > 0 ? [...all.slice(0, NAMES), `and ${rest} more`] : all;
    return parts.join(all.some((name) => name.includes(',')) ? '; ' : ', ');
  };
  return listing(
    'It also concerns',
    concernsOf(report).map(({ heading, names }) => [heading, shown(names), '']),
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
