import { CodegenieError } from './errors.ts';
import type { RepoSnapshot } from './probe.ts';

/** A snapshot of files that the caller holds, given as text by path. */
export function memorySnapshot(files: Readonly<Record<string, string>>): RepoSnapshot {
  const contents = new Map(Object.entries(files));
  const bytesOf = (path: string): Uint8Array => {
    const text = contents.get(path);
    if (text === undefined) throw new CodegenieError('not_found', `${path} is not a file here.`);
    return new TextEncoder().encode(text);
  };
  return {
    files: [...contents.keys()].sort(),
    info: (path) => ({ size: bytesOf(path).length }),
    readText: async (path, options) =>
      new TextDecoder().decode(bytesOf(path).subarray(0, options?.maxBytes)),
  };
}
