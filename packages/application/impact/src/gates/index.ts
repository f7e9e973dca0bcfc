import { compareText, GATES, type Gate, SEVERITIES } from '@codegenie/contracts';
import type { Change } from '../change/model.ts';
import type { ImpactPorts } from '../ports.ts';
import { authGate } from './auth.ts';
import { importsGate } from './imports.ts';
import { publicApiGate } from './public-api.ts';
import type { Flag, GatesResult } from './schema.ts';
import { type Outcome, pathMatcher, type Subject, subjectOf } from './subject.ts';
import { unsafeGate } from './unsafe.ts';
import { untestedGate } from './untested.ts';

const CHECKS: Readonly<Record<Gate, (subject: Subject) => Outcome | Promise<Outcome>>> = {
  auth_critical_touch: authGate,
  unsafe_symbol: unsafeGate,
  public_api_change: publicApiGate,
  unresolved_imports: importsGate,
  test_coverage_gap: untestedGate,
};

/** The gravest flags come first. */
export async function gatesOf(change: Change, ports: ImpactPorts): Promise<GatesResult> {
  const { origin, files } = change;
  const { scrub } = ports.sanitizer;
  const config = await ports.loadConfig();
  const compared = await change.compared();
  const limits = [...compared.limits];
  const subject = await subjectOf(change, compared.comparison, config);
  const isExcluded = pathMatcher(config.gates_exclude);
  const flags: Flag[] = [];
  for (const gate of GATES) {
    const setting = config.gates_severity[gate];
    if (setting === 'off') continue;
    const outcome = await CHECKS[gate](subject);
    limits.push(...(outcome.limits ?? []));
    for (const { severity, symbol, message, path, line } of outcome.flags) {
      if (!isExcluded(path))
        flags.push({
          gate,
          severity: setting ?? severity,
          symbol,
          message: scrub(message),
          path,
          line,
        });
    }
  }
  return {
    passed: flags.every(({ severity }) => severity !== 'critical'),
    input: { ...origin, given: origin.given.map((text) => scrub(text)) },
    changedFiles: files.map(({ path }) => path),
    flags: flags.sort(byGravity),
    gatesOff: GATES.filter((gate) => config.gates_severity[gate] === 'off'),
    limits,
  };
}

function byGravity(a: Flag, b: Flag): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    GATES.indexOf(a.gate) - GATES.indexOf(b.gate) ||
    compareText(a.path, b.path) ||
    a.line - b.line
  );
}
