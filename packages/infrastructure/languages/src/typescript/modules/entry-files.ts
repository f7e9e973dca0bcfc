import { isDefined } from '@codegenie/contracts';
import { type PackageJson, text } from '@codegenie/formats/javascript';
import { folderOf, isInside, relativePath, resolvePath } from '@codegenie/formats/paths';
import { sourceByConvention, sourceByProject, sourceNamed } from './built-files.ts';
import { fileAt, isDeclaration, isTypeScriptSource, otherFileAt } from './extensions.ts';
import { firstFound } from './first-found.ts';
import type { Layout } from './layout.ts';

/* From a path, or from the targets in a package.json, to a file of the repository. */

const ENTRY_FIELDS = ['source', 'typings', 'types', 'main', 'module'];

/** The module at a path: a file, a folder's entry, or the source of what is yet to be built there. */
export function moduleAt(layout: Layout, path: string, isFolder = false): string | undefined {
  const { files, packages } = layout;
  const manifest = packages.byFolder.get(path);
  return (
    (isFolder ? undefined : fileAt(files, path)) ??
    (manifest && mainFileOf(layout, manifest)) ??
    (isFolder ? undefined : indexOrOtherFile(layout, path)) ??
    indexIn(layout, path) ??
    sourceOfBuilt(layout, path)
  );
}

/** The file for a package with no `exports`, or for a path to its folder. */
export function mainFileOf(layout: Layout, manifest: PackageJson): string | undefined {
  const targets = ENTRY_FIELDS.map((field) => text(manifest.fields[field])).filter(isDefined);
  const found = entryFile(layout, manifest, targets);
  const isSilent = !manifest.main && (!found || isDeclaration(found));
  const implied = isSilent || !found ? entryFile(layout, manifest, ['index']) : undefined;
  return implied ?? found ?? sourceNamed(layout.files, manifest, 'index');
}

/** The first implementation among the targets, or else the first declaration. */
export function entryFile(
  layout: Layout,
  manifest: PackageJson,
  targets: readonly string[],
): string | undefined {
  let declaration: string | undefined;
  for (const target of targets) {
    const found = sourceOfTarget(layout, manifest, resolvePath(manifest.folder, target));
    if (found && !isDeclaration(found)) return found;
    declaration ??= found;
  }
  return declaration;
}

/**
 * Source is preferred even to a file that is tracked, which is then a committed build, or a stub
 * such as an `index.js` that loads the build of `src/index.ts`.
 */
function sourceOfTarget(layout: Layout, manifest: PackageJson, path: string): string | undefined {
  const tracked = fileAt(layout.files, path) ?? indexOrOtherFile(layout, path);
  if (tracked && isTypeScriptSource(tracked)) return tracked;
  const built = sourceOfBuilt(layout, path);
  const namesake = sourceNamed(layout.files, manifest, relativePath(manifest.folder, path), [
    'src',
  ]);
  if (!tracked) return built ?? namesake;
  const isAtTop = (source: string): boolean => folderOf(source) === manifest.folder;
  // A tracked `lib/index.js` is not built from the `index.js` that loads it.
  if (built && !isDeclaration(built) && (isTypeScriptSource(built) || !isAtTop(built)))
    return built;
  return namesake && isTypeScriptSource(namesake) ? namesake : tracked;
}

function sourceOfBuilt({ files, packages, projects }: Layout, path: string): string | undefined {
  // An output folder may have a package.json of its own, to set its module type.
  const manifest =
    packages.above(folderOf(path)).find(({ name }) => name) ?? packages.byFolder.get('.');
  const folder = manifest?.folder ?? '.';
  if (!isInside(folder, path)) return undefined;
  return (
    sourceByProject(files, projects.inFolder(folder), path) ??
    (manifest && sourceByConvention(files, manifest, path))
  );
}

function indexOrOtherFile(layout: Layout, path: string): string | undefined {
  return (
    fileAt(layout.files, resolvePath(path, 'index')) ??
    otherFileAt(layout.files, path) ??
    indexIn(layout, path)
  );
}

function indexIn({ files }: Layout, folder: string): string | undefined {
  return firstFound([fileAt, otherFileAt], (find) => find(files, resolvePath(folder, 'index')));
}
