import type { Report } from '../report/schema.ts';
import { changesOf } from './changes.ts';
import { type Block, list, section } from './document.ts';
import { commandsOf, untouchedOf } from './follow-ups.ts';
import { pictureOf } from './picture.ts';
import { reachedOf, surroundingsOf, wideningsOf } from './reach.ts';
import { summaryOf } from './summary.ts';

/** A judgment. */
const SHOWN = 10;

/** Why each file and each test is in a report. */
export function impactExplained(report: Report): Block[] {
  return [
    ...summaryOf(report),
    section('What changes', [changesOf(report, SHOWN)]),
    section('What it affects, and why', [
      pictureOf(report),
      ...reachedOf(report.impactedFiles, 'file', SHOWN, true),
      surroundingsOf(report),
    ]),
    section('Where the graph cannot see', [list(wideningsOf(report), SHOWN)]),
    section('Which tests reach it', reachedOf(report.impactedTests, 'test file', SHOWN, true)),
    section('How to check it', [list(commandsOf(report), SHOWN)]),
    section('Not changed, but related', [list(untouchedOf(report), SHOWN)]),
  ];
}
