import type { ResultOf } from '@codegenie/sdk';
import { fieldsOf } from '@codegenie/sdk/serving';
import { chainOf, counted, gatheredWidenings, titleOf } from '@codegenie/sdk/text';
import { type Answer, listOf } from '../reply/answer.ts';
import type { Tool } from '../tool.ts';
import { defineQuestion, nameIn, words } from './question.ts';

type Report = ResultOf<'impact'>;
type Impacted = Report['impactedFiles'][number] | Report['impactedTests'][number];

/* Judgments. */
const SHORT_LIST = 5;
const FIRST_AFFECTED = 10;

export async function impactTool(): Promise<Tool> {
  const { targets } = await fieldsOf('impact');
  return defineQuestion({
    name: 'impact',
    description:
      'Before you edit: all that a change to these symbols, files or folders can break, through any chain of calls. Gives the risk, the affected files and tests with the reason for each, and the commands that run those tests.',
    fields: { targets: targets.unwrap().min(1).describe('symbols, files or folders') },
    ask: async (input, repo, options) => answerOf(await repo.impact(input, options)),
  });
}

export async function changesTool(): Promise<Tool> {
  const { base, commit } = await fieldsOf('impact');
  return defineQuestion({
    name: 'changes',
    description:
      'After you edit: checks what is not committed, or a branch or a commit. Gives what is now broken (dangling calls, imports, public API), what is affected, and the commands that run only the affected tests.',
    fields: { base, commit },
    async ask(input, repo, options) {
      const report = await repo.impact({ ...input, gates: true }, options);
      const { lists, ...rest } = answerOf(report);
      if (report.changes.length === 0) return rest;
      const changed = listOf('Changed', report.changes, ({ path, status }) => {
        const own =
          status === 'modified'
            ? report.changedSymbols.filter((symbol) => symbol.path === path)
            : [];
        const names = own
          .slice(0, SHORT_LIST)
          .map((symbol) =>
            symbol.status === 'modified' ? symbol.name : `${symbol.name} (${symbol.status})`,
          );
        return words(
          path,
          status,
          names.join(', '),
          own.length > SHORT_LIST && `and ${own.length - SHORT_LIST} more`,
        );
      });
      const flagged = listOf(
        'Flags',
        report.gates?.flags ?? [],
        ({ severity, path, line, message }) => `${severity} ${path}:${line} ${message}`,
      );
      return { ...rest, lists: { flags: flagged, changed, ...lists } };
    },
  });
}

function answerOf(report: Report): Answer {
  const { risk, riskCauses, impactedFiles, impactedTests, testFiles, changes } = report;
  const title = titleOf(report.input, String).slice(0, 300);
  if (changes.length === 0)
    return { text: `${title}: no file has changed.`, data: { summary: 'No file has changed.' } };
  const doubtful = (all: readonly Impacted[]): string => {
    const { length } = all.filter(({ possible }) => possible);
    return length > 0 ? ` (${length} only possibly)` : '';
  };
  const summary = words(
    `Risk: ${risk}.`,
    ...riskCauses.map(({ text }) => text.slice(0, 300)),
    `Affected: ${counted(impactedFiles.length, 'other file')}${doubtful(impactedFiles)}, and ${impactedTests.length} of ${counted(testFiles, 'test file')}${doubtful(impactedTests)}.`,
  );
  const pages = [...report.impactedDecisions, ...report.impactedDocs].filter(
    ({ isChanged }) => !isChanged,
  );
  return {
    text: `${title}\n${summary}`,
    data: { risk, summary },
    lists: {
      commands: listOf(
        'Run',
        report.recommendedCommands,
        ({ command, reason }) => `${command}  # ${reason}`,
      ),
      files: listOf('Affected, the nearest first', impactedFiles, lineOf, FIRST_AFFECTED),
      tests: listOf('Tests', impactedTests, lineOf, FIRST_AFFECTED),
      unrunnableTests: listOf(
        'Tests for which no runner is known',
        report.unrunnableTests,
        String,
        SHORT_LIST,
      ),
      widened: listOf(
        'Where the graph cannot see, a whole folder counts',
        gatheredWidenings(report.widened),
        ({ folder, path, cause, more }) =>
          words(`${folder}: ${path}`, more > 0 && `(and ${more} more)`, cause),
        SHORT_LIST,
      ),
      routes: listOf('Routes', report.impactedRoutes, ({ name }) => name, SHORT_LIST),
      docs: listOf('Docs that name it', pages, ({ path }) => path, SHORT_LIST),
      usuallyChanged: listOf(
        'Usually changed too',
        report.usuallyChanged,
        ({ path }) => path,
        SHORT_LIST,
      ),
    },
  };
}

function lineOf({ path, possible, reasons }: Impacted): string {
  const [{ id = path, line = undefined } = {}] = reasons;
  return words(
    line ? `${path}:${line}` : path,
    possible && '(possibly)',
    nameIn(id),
    chainOf(reasons, String, false),
  );
}
