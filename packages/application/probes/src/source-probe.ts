import {
  defineProbe,
  type Probe,
  type ProbeContext,
  type ProbeDefinition,
  type ProbeResult,
} from '@codegenie/contracts';
import { openSource, type Source } from '@codegenie/formats';

interface SourceProbe<Facts> extends Omit<ProbeDefinition<Facts>, 'run'> {
  read(source: Source, context: ProbeContext): Promise<ProbeResult<Facts>>;
}

/** A probe that reads through a `Source`, so that each bad file becomes one of its warnings. */
export function sourceProbe<Facts>({ read, ...definition }: SourceProbe<Facts>): Probe<Facts> {
  return defineProbe({
    ...definition,
    async run(snapshot, context) {
      const source = openSource(snapshot);
      return { ...(await read(source, context)), warnings: source.warnings() };
    },
  });
}
