import { isCodegenieError } from '@codegenie/contracts';
import type { SavedGraph } from '@codegenie/graph/diff';
import type { ImpactPorts } from '../ports.ts';
import type { GraphDiff } from './schema.ts';

export interface Given {
  readonly side: GraphDiff['before'];
  readonly saved?: SavedGraph;
}

const AS_FILE = /^-$|^\.{0,2}[\\/]|^[a-z]:[\\/]|\.(?:jsonl?|ndjson)$/i;

/** What a user has typed for one side. Unless it is spelled as a file, a ref comes first. */
export async function givenBy(typed: string | undefined, ports: ImpactPorts): Promise<Given> {
  if (typed === undefined) return { side: { kind: 'working tree' } };
  const given = ports.sanitizer.scrub(typed);
  const asSaved = async (): Promise<Given> => {
    const text = await ports.readNamedFile(typed);
    const saved = (await import('./saved.ts')).parseSaved(text, typed);
    return { side: { kind: 'saved graph', given }, saved };
  };
  if (AS_FILE.test(typed)) return asSaved();
  try {
    const commit = await (await ports.loadHistory()).commitOf(typed);
    return { side: { kind: 'commit', given, commit } };
  } catch (ofRef) {
    if (!isCodegenieError(ofRef, 'not_found')) throw ofRef;
    return asSaved().catch((ofFile: unknown) => {
      throw isCodegenieError(ofFile, 'invalid_input') ? ofFile : ofRef;
    });
  }
}
