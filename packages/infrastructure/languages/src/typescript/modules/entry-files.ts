import { isDefined } from '@codegenie/contracts';
import { type PackageJson, text } from '@codegenie/formats/javascript';
import { folderOf, foldersUpFrom, isInside, resolvePath } from '@codegenie/formats/paths';
import {
  isInDeclarationFolder,
  sourceAt,
  sourceByConvention,
  sourceByProject,
  sourceNamed,
} from './built-files.ts';
import {
  fileAt,
  indexIn,
  isCode,
  isDeclaration,
  isTypeScriptSource,
  otherFileAt,
} from './extensions.ts';
import type { Layout } from './layout.ts';

/* From a path, or from the targets in a package.json, to a file of the repository. */

/** A file, or the entry of a folder. `isFolder` is for a path that ends in `/`, `.` or `..`. */
export function trackedModuleAt(
  layout: Layout,
  path: string,
  isFolder = false,
): string | undefined {
  const { files, packages } = layout;
  const manifest = packages.byFolder.get(path);
  return (
    (isFolder ? undefined : fileAt(files, path)) ??
    (manifest && mainFileOf(layout, manifest)) ??
    indexIn(files, path) ??
    (isFolder ? undefined : otherFileAt(files, path))
  );
}

/** Also the source of what is yet to be built at the path. */
export function moduleAt(layout: Layout, path: string, isFolder = false): string | undefined {
  const tracked = trackedModuleAt(layout, path, isFolder);
  if (tracked) return tracked;
  const source = sourceOfBuilt(layout, path);
  if (!source) return undefined;
  // In a folder of tracked code, such as a `lib` written by hand, an absent file is just missing.
  const apart = foldersUpFrom(path).findLast((folder) => !isInside(folder, source));
  return apart && layout.holdsCode(apart) ? undefined : source;
}

/** The file for a package with no `exports`, or for a path to its folder. */
export function mainFileOf(layout: Layout, manifest: PackageJson): string | undefined {
  const field = (name: string): string | undefined => text(manifest.fields[name]);
  const targets = [
    ...['source', 'typings', 'types'].map(field),
    manifest.main ?? 'index',
    manifest.module,
  ];
  const found = entryFile(layout, manifest, targets.filter(isDefined));
  return (
    found ?? indexIn(layout.files, manifest.folder) ?? sourceNamed(layout.files, manifest, 'index')
  );
}

/** The first implementation that the targets lead to, or else the first declaration. */
export function entryFile(
  layout: Layout,
  manifest: PackageJson,
  targets: readonly string[],
): string | undefined {
  let declaration: string | undefined;
  // `dist/types/index.d.ts` could pass for the build of `src/types/index.ts`, so it comes last.
  const doubtful = targets.filter(isInDeclarationFolder);
  for (const target of [...targets.filter((one) => !isInDeclarationFolder(one)), ...doubtful]) {
    const found = sourceOfTarget(layout, manifest, target);
    if (found && !isDeclaration(found)) return found;
    declaration ??= found;
  }
  return declaration;
}

/**
 * Source is preferred even to a file that is tracked, which is then a committed build, or a stub
 * such as an `index.js` that loads the build of `src/index.ts`.
 */
function sourceOfTarget(
  layout: Layout,
  { folder }: PackageJson,
  target: string,
): string | undefined {
  const { files } = layout;
  const path = resolvePath(folder, target);
  const tracked = fileAt(files, path) ?? indexIn(files, path) ?? otherFileAt(files, path);
  if (tracked && (isTypeScriptSource(tracked) || !isCode(tracked))) return tracked;
  const src = resolvePath(folder, 'src');
  const built = sourceOfBuilt(layout, path);
  const source = built ?? sourceAt(files, resolvePath(src, target));
  if (!tracked || !source) return tracked ?? source;
  const isOriginal = isTypeScriptSource(source) || (source === built && isInside(src, source));
  return isOriginal && !isDeclaration(source) ? source : tracked;
}

function sourceOfBuilt({ files, packages, projects }: Layout, path: string): string | undefined {
  // An output folder may have a nameless package.json of its own, to set its module type.
  const manifests = packages.above(folderOf(path));
  const manifest = manifests.find(({ name }) => name) ?? manifests.at(-1);
  return (
    sourceByProject(files, projects.inFolder(manifest?.folder ?? '.'), path) ??
    (manifest && sourceByConvention(files, manifest, path))
  );
}
