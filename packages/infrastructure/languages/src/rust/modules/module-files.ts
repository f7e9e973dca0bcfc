import { folderOf, nameOf, resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Resolution } from '@codegenie/graph';
import { fileAt, MISSING } from '../../mentions.ts';
import type { Package } from './packages.ts';

/* https://doc.rust-lang.org/reference/items/modules.html#module-source-filenames */

/**
 * Where a file keeps its modules. The second folder is right where the first is not, as for a file
 * that `#[path]` or `include!` loads, which only other source files show.
 */
export function moduleFoldersOf(path: string, owner: Package | undefined): readonly string[] {
  const name = nameOf(path);
  if (name === 'mod.rs') return [folderOf(path)];
  const folders = [folderOf(path), path.replace(/\.rs$/, '')];
  const isRoot = owner ? owner.roots.has(path) : name === 'lib.rs' || name === 'main.rs';
  return isRoot ? folders : folders.reverse();
}

/** For `mod name;`, given with the inline modules around it as `a/b/name`. */
export function moduleFile(
  source: Source,
  from: string,
  folders: readonly string[],
  names: string,
): Resolution {
  for (const folder of folders) {
    const stem = resolvePath(folder, withoutRawMarks(names));
    const files = [`${stem}.rs`, `${stem}/mod.rs`].filter(
      (path) => path !== from && source.has(path),
    );
    // The compiler refuses to choose between the two.
    if (files.length > 0) return files.length === 1 ? fileAt(files[0]) : MISSING;
  }
  return MISSING;
}

/** For `#[path = "file"]`, given with the inline modules around it as `a/b:file`. */
export function attributeFile(
  source: Source,
  from: string,
  folders: readonly string[],
  request: string,
): Resolution {
  const colon = request.indexOf(':');
  const inline = withoutRawMarks(request.slice(0, colon));
  const file = request.slice(colon + 1).replace(/\\+/g, '/');
  if (file.startsWith('/')) return MISSING;
  const bases = inline ? folders : [folderOf(from)];
  return fileAt(bases.map((base) => resolvePath(base, inline, file)).find(source.has));
}

function withoutRawMarks(names: string): string {
  return names.replaceAll('r#', '');
}
