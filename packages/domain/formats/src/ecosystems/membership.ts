import { namesMatcher } from '@codegenie/contracts';
import { folderOf, resolvePath } from '../paths.ts';
import { isForeign } from '../place.ts';
import type { Source } from '../source.ts';

/** The files of this name that describe the repository itself. */
export function ownFilesNamed(source: Source, name: string): string[] {
  return source.named(name).filter((path) => !isForeign(path));
}

/** The file of this name in `folder`, if the repository has it. */
export function fileIn(source: Source, folder: string, name: string): string | undefined {
  const path = resolvePath(folder, name);
  return source.has(path) ? path : undefined;
}

/** Where a path that `file` gives leads. An absolute one stays so, and matches no file here. */
export function pathFrom(file: string, reference: string): string {
  return resolvePath(reference.startsWith('/') ? '/' : folderOf(file), reference) || '/';
}

/**
 * The manifests in the folders that a workspace's globs select. Cargo and uv both use Rust's `glob`,
 * in which braces, parentheses and a leading `!` are plain text.
 */
export function manifestsMatching(
  source: Source,
  root: string,
  globs: readonly string[],
  name: string,
): string[] {
  const isPattern = (glob: string): boolean => /[*?[]/.test(glob);
  const listed = globs
    .filter((glob) => !isPattern(glob))
    .flatMap((folder) => fileIn(source, pathFrom(root, folder), name) ?? []);
  const literalRoot = folderOf(root).replace(/[*?[\\]/g, '\\$&');
  const matched = globs.filter(isPattern).flatMap((glob) => {
    const matches = namesMatcher(resolvePath(literalRoot, glob).split('/'));
    return source.named(name).filter((path) => matches(folderOf(path).split('/')));
  });
  return [...listed, ...matched];
}
