import { series } from '@codegenie/formats/markdown-text';
import { changesOf } from './changes.ts';
import { type Block, briefly, folded, list, section } from './document.ts';
import { failureOf, sensitiveOf, untestedOf } from './flags.ts';
import { commandsOf, partsOf, untouchedOf } from './follow-ups.ts';
import { pictureOf } from './picture.ts';
import { reachedOf, surroundingsOf, wideningsOf } from './reach.ts';
import type { Review } from './review.ts';
import { apiAdditionsOf, apiBreaksOf, breakagesOf } from './structure.ts';
import { commitsOf, summaryOf } from './summary.ts';

/* Judgments. */
const FILES = 8;
const SHOWN = 4;
const NEAREST = 10;
const FOLDED = 20;

/** The text of a pull request. What a reviewer must not miss comes first. */
export function narrativeOf({ report, diff, gates }: Review): Block[] {
  const parts = partsOf(report);
  const picture = pictureOf(report);
  return [
    ...summaryOf(report),
    failureOf(gates),
    section('Needs attention', [list(breakagesOf(diff), SHOWN)]),
    section('Sensitive code', [list(sensitiveOf(gates), SHOWN)]),
    section('Public API', [list([...apiBreaksOf(diff), ...apiAdditionsOf(diff)], SHOWN)]),
    section('What changes', [
      briefly(FOLDED, [commitsOf(report), changesOf(report, FILES)]),
      parts.length > 0
        ? `These parts do not touch, and could be reviewed apart: ${series(parts, SHOWN)}.`
        : '',
    ]),
    section('What it affects', [
      picture,
      briefly(NEAREST, [
        ...reachedOf(report.impactedFiles, 'file', picture ? 0 : SHOWN),
        folded('Where the graph cannot see', wideningsOf(report)),
      ]),
      surroundingsOf(report),
    ]),
    section('How to check it', [
      list(commandsOf(report), SHOWN),
      briefly(NEAREST, reachedOf(report.impactedTests, 'test file', 0)),
    ]),
    section('Not tested', [list(untestedOf(gates), SHOWN)]),
    section('Not changed, but related', [list(untouchedOf(report), SHOWN)]),
  ];
}
