import {
  CodegenieError,
  type FileTree,
  type Hasher,
  HEAD_BYTES,
  type OtherTree,
  unique,
} from '@codegenie/contracts';
import { decode, TOO_LARGE, unreadable } from './read-file.ts';

/** A file's bytes, or for one that is not read, what tells it from any other, with no size if git lacks it. Undefined for no file. */
export type Replacement = Uint8Array | { readonly id: string; readonly size: number } | undefined;

export function otherTree(
  base: FileTree,
  replaced: ReadonlyMap<string, Replacement>,
  hasher: Hasher,
  commit: string | null,
): OtherTree {
  const differing = [...replaced.keys()].sort();
  const files = unique([...base.files, ...differing]).filter(
    (path) => !replaced.has(path) || replaced.get(path),
  );
  const own = (path: string): NonNullable<Replacement> => {
    const found = replaced.get(path);
    if (!found) throw new CodegenieError('not_found', `${path} is not a file of the repository.`);
    return found;
  };
  return {
    ...base,
    commit,
    differing,
    unfetched: differing.filter(
      (path) => (replaced.get(path) as { size?: number } | undefined)?.size === 0,
    ),
    files: files.sort(),
    stamp: () => undefined,
    saveHashes() {},
    info(path) {
      if (!replaced.has(path)) return base.info(path);
      const found = own(path);
      return { size: 'id' in found ? found.size : found.length };
    },
    async readText(path, options) {
      if (!replaced.has(path)) return base.readText(path, options);
      const found = own(path);
      if ('id' in found)
        throw unreadable(path, found.size > 0 ? TOO_LARGE : 'git does not have its content');
      return decode(found.subarray(0, options?.maxBytes));
    },
    contentHash(path, extent) {
      if (!replaced.has(path)) return base.contentHash(path, extent);
      const found = own(path);
      return 'id' in found
        ? found.id
        : hasher.content(found.subarray(0, extent === 'head' ? HEAD_BYTES : undefined));
    },
  };
}
