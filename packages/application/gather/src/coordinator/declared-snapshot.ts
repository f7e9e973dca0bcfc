import {
  CodegenieError,
  extentOf,
  globMatcher,
  type Probe,
  positionFinder,
  type RepoSnapshot,
  throwIfAborted,
} from '@codegenie/contracts';

/** Flags for what a probe has seen of a file. Their sum is one digit. */
export const SEEN = { info: 1, head: 2, whole: 4 } as const;

/**
 * Reads from the disk are synchronous underneath, so timers and Ctrl-C are given a turn this often.
 */
const YIELD_EVERY_MS = 50;

export function declaredFiles(probe: Probe, { files }: RepoSnapshot): readonly string[] {
  return Object.freeze(files.filter(globMatcher(probe.declaredInputs)));
}

/** A view of `from` that holds only `files`, and notes in `seen` how much of each was looked at. */
export function declaredSnapshot(
  files: readonly string[],
  from: RepoSnapshot,
  signal: AbortSignal,
): { readonly snapshot: RepoSnapshot; readonly seen: Uint8Array } {
  const seen = new Uint8Array(files.length);
  const positionOf = positionFinder(files);
  let nextYield = Date.now() + YIELD_EVERY_MS;

  function look(path: string, part: number): void {
    throwIfAborted(signal);
    const position = positionOf(path);
    if (position === undefined) {
      throw new CodegenieError(
        'undeclared_read',
        `${path} is not in the snapshot: it does not exist, or no glob in declaredInputs matches it.`,
      );
    }
    seen[position] = (seen[position] ?? 0) | part;
  }

  const snapshot: RepoSnapshot = {
    files,
    info(path) {
      look(path, SEEN.info);
      return from.info(path);
    },
    async readText(path, options) {
      if (Date.now() > nextYield) {
        await new Promise(setImmediate);
        nextYield = Date.now() + YIELD_EVERY_MS;
      }
      look(path, SEEN[extentOf(options?.maxBytes)]);
      return from.readText(path, options);
    },
  };
  return { snapshot: Object.freeze(snapshot), seen };
}
