import { code, series } from '@codegenie/formats/markdown-text';
import { type Block, list, section } from './document.ts';
import { failureOf, sensitiveOf, untestedOf } from './flags.ts';
import { commandsOf, partsOf, untouchedOf } from './follow-ups.ts';
import { wideningsOf } from './reach.ts';
import type { Review } from './review.ts';
import { apiBreaksOf, breakagesOf } from './structure.ts';
import { headlineOf } from './summary.ts';

/* Judgments. */
const SHOWN = 6;
const NAMES = 3;

/** What is left to do before merging. It has only the tasks that this change gives rise to. */
export function checklistOf({ report, diff, gates }: Review): Block[] {
  const reviews = report.owners
    .filter(({ changedFiles }) => changedFiles.length > 0)
    .map(
      ({ owner, changedFiles }) =>
        `${code(owner)}, who owns ${series(changedFiles.map(code), NAMES)}`,
    );
  const parts = partsOf(report);
  const groups = Object.entries({
    Fix: breakagesOf(diff),
    'Review with care': sensitiveOf(gates),
    Run: commandsOf(report),
    'Add a test': untestedOf(gates),
    'Confirm that users can follow': apiBreaksOf(diff),
    'Check by hand': wideningsOf(report),
    'Update, or confirm that there is no need': untouchedOf(report),
    'Ask for a review': reviews,
    'Consider splitting':
      parts.length > 0 ? [`These parts do not touch: ${series(parts, SHOWN)}`] : [],
  }).filter(([, tasks]) => tasks.length > 0);
  return [
    headlineOf(report),
    failureOf(gates),
    ...groups.map(([heading, tasks]) => section(heading, [list(tasks, SHOWN, '- [ ]')])),
    groups.length === 0 ? 'The graph shows nothing to run, fix or update.' : '',
  ];
}
