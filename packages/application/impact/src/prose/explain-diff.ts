import { isTestCode } from '@codegenie/formats/test-names';
import { changesOf } from './changes.ts';
import { type Block, list, section } from './document.ts';
import { failureOf } from './flags.ts';
import { pictureOf } from './picture.ts';
import { reachedOf } from './reach.ts';
import type { Review } from './review.ts';
import { apiAdditionsOf, apiBreaksOf, breakagesOf, importsOf, signatureOf } from './structure.ts';
import { commitsOf, summaryOf } from './summary.ts';

/* Judgments. */
const SHOWN = 10;
const SIGNATURES = 5;

/** What a change does to the structure of the code. */
export function diffExplained({ report, diff, gates }: Review): Block[] {
  const isPublic = new Set(diff.publicApi.changed.map(({ id }) => id));
  const reshaped = report.changedSymbols.filter(
    ({ id, path, status, formerSignature }) =>
      status === 'modified' &&
      formerSignature !== undefined &&
      !isPublic.has(id) &&
      !isTestCode(path),
  );
  return [
    ...summaryOf(report),
    `The verdict on its structure is **${diff.verdict}**, with a score of ${diff.score}, where 0 is the best and 10 the worst.`,
    failureOf(gates),
    section('Needs attention', [list(breakagesOf(diff), SHOWN)]),
    section('Public API', [list([...apiBreaksOf(diff), ...apiAdditionsOf(diff)], SIGNATURES)]),
    section('What changes', [commitsOf(report), changesOf(report, SHOWN)]),
    section('Other signatures', [list(reshaped.map(signatureOf), SIGNATURES)]),
    section('Imports', [list(importsOf(diff), SHOWN)]),
    section('What it affects', [pictureOf(report), ...reachedOf(report.impactedFiles, 'file', 0)]),
  ];
}
