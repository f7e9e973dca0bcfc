import { withChange } from '../change/index.ts';
import type { ChangeInput } from '../change/input.ts';
import { graphDiffOf } from '../diff/index.ts';
import type { GraphDiff } from '../diff/schema.ts';
import { gatesOf } from '../gates/index.ts';
import type { GatesResult } from '../gates/schema.ts';
import type { ImpactPorts } from '../ports.ts';
import { reportOf } from '../report/index.ts';
import type { Report } from '../report/schema.ts';

/** All that a text about a change stands on. */
export interface Review {
  readonly report: Report;
  readonly diff: GraphDiff;
  readonly gates: GatesResult;
}

interface Signed {
  readonly signature?: string | undefined;
  readonly formerSignature?: string | undefined;
}

export function reviewOf(
  input: ChangeInput,
  ports: ImpactPorts,
  signal: AbortSignal,
): Promise<Review> {
  // A signature is source text, and may have a secret as a default value.
  const scrub = (text: string | undefined): string | undefined =>
    text && ports.sanitizer.scrub(text);
  const scrubbed = <Item extends Signed>(items: readonly Item[]): Item[] =>
    items.map((item) =>
      item.formerSignature === undefined
        ? item
        : {
            ...item,
            signature: scrub(item.signature),
            formerSignature: scrub(item.formerSignature),
          },
    );
  return withChange(input, ports, signal, async (change) => {
    const [report, diff, gates] = await Promise.all([
      reportOf(change, ports),
      graphDiffOf(change),
      gatesOf(change, ports),
    ]);
    return {
      gates,
      report: { ...report, changedSymbols: scrubbed(report.changedSymbols) },
      diff: {
        ...diff,
        publicApi: { ...diff.publicApi, changed: scrubbed(diff.publicApi.changed) },
      },
    };
  });
}
