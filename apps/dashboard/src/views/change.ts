import type { ResultOf } from '@codegenie/sdk';
import {
  concernsOf,
  gatheredWidenings,
  headlineOf,
  reasonOf,
  remarksOn,
  titleOf,
} from '@codegenie/sdk/text';
import { reachOf } from './reach.ts';

type Report = ResultOf<'impact'>;
type Impacted = Report['impactedFiles'][number] | Report['impactedTests'][number];

/** A report in the words of the terminal, with its picture. */
export function changeViewOf(report: Report) {
  const { risk, riskCauses, recommendedCommands, unrunnableTests, usuallyChanged, gates } = report;
  return {
    title: titleOf(report.input, String),
    headline: headlineOf(report),
    changes: report.changes.map((file) => ({
      path: file.path,
      from: file.from,
      status: file.status,
      linesAdded: file.linesAdded,
      linesRemoved: file.linesRemoved,
      remarks: remarksOn(file, report),
    })),
    files: report.impactedFiles.map(rowOf),
    tests: report.impactedTests.map(rowOf),
    concerns: concernsOf(report),
    reach: reachOf(report),
    gates: gates && report.changes.length > 0 ? gatesViewOf(gates) : undefined,
    risk,
    riskCauses,
    recommendedCommands,
    unrunnableTests,
    usuallyChanged,
    widened: gatheredWidenings(report.widened),
  };
}

function gatesViewOf({ passed, flags, limits, gatesOff }: ResultOf<'gates'>) {
  const off = gatesOff.length > 0 ? [`Turned off in the settings: ${gatesOff.join(', ')}.`] : [];
  return { passed, flags, limits: [...limits, ...off] };
}

function rowOf({ path, possible, reasons }: Impacted) {
  const [{ id = path, line = undefined } = {}] = reasons;
  return { id, path, line, possible, reason: reasonOf(path, reasons) };
}
