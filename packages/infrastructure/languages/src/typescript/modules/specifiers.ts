import { entries, type PackageJson, pathInTsconfig } from '@codegenie/formats/javascript';
import { isInside, relativePath, resolvePath } from '@codegenie/formats/paths';
import type { Resolution } from '@codegenie/graph';
import { sourceNamed } from './built-files.ts';
import { targetsFor } from './conditions.ts';
import { entryFile, mainFileOf, moduleAt, trackedModuleAt } from './entry-files.ts';
import { isDeclaration } from './extensions.ts';
import {
  builtIn,
  installedPackageAt,
  MISSING,
  npmPackage,
  splitPackageSpecifier,
  virtualModule,
} from './externals.ts';
import { firstFound } from './first-found.ts';
import type { Layout } from './layout.ts';
import { bestMatch, withStar } from './patterns.ts';
import type { Project } from './tsconfigs.ts';

/* https://www.typescriptlang.org/docs/handbook/modules/reference.html#the-moduleresolution-compiler-option */

/** All that an answer depends on besides the specifier. Many files have the same. */
export interface Importer extends Layout {
  readonly folder: string;
  readonly project: Project | undefined;
  readonly conditions: ReadonlySet<string>;
}

const RELATIVE = /^\.\.?(?:\/|$)/;
const NAMES_A_FOLDER = /(?:^|\/)\.{0,2}$/;

export function resolveSpecifier(importer: Importer, written: string): Resolution {
  // A bundler reads what follows `?` as options.
  const [specifier = ''] = written.split('?', 1);
  if (specifier === '') return MISSING;
  if (RELATIVE.test(specifier)) return relative(importer, specifier) ?? MISSING;
  return (
    aliased(importer, specifier) ??
    packageImport(importer, specifier) ??
    svelteKitLibrary(importer, specifier) ??
    virtualModule(written) ??
    bare(importer, specifier)
  );
}

function relative(importer: Importer, specifier: string): Resolution | undefined {
  const path = resolvePath(importer.folder, specifier);
  const isFolder = NAMES_A_FOLDER.test(specifier);
  return (
    atPath(importer, path, isFolder) ??
    firstFound(inOtherRoots(importer.project, path), (other) => atPath(importer, other, isFolder))
  );
}

/** `rootDirs` lays several folders over one another. */
function inOtherRoots(project: Project | undefined, path: string): string[] {
  const roots = project?.rootDirs ?? [];
  const [own] = roots.filter((root) => isInside(root, path)).sort((a, b) => b.length - a.length);
  return own ? roots.map((root) => resolvePath(root, relativePath(own, path))) : [];
}

/** By `paths`, or by `baseUrl` where no pattern matches. */
function aliased(importer: Importer, specifier: string): Resolution | undefined {
  const { project } = importer;
  if (!project || specifier.startsWith('/')) return undefined;
  const { paths, baseUrl, folder } = project;
  const match = paths && bestMatch(paths.targets, specifier, 'earlier');
  const base = baseUrl ?? paths?.folder ?? folder;
  const written = match?.value.map((target) => withStar(target, match.star));
  const targets = (written ?? (baseUrl ? [specifier] : [])).map((target) =>
    pathInTsconfig(target, base, folder),
  );
  // What fits every name also fits a package called `lib` or `module`, which is no build of ours.
  if (!match || match.key === '*') {
    return file(firstFound(targets, (target) => trackedModuleAt(importer, target)));
  }
  return firstFound(targets, (target) => atPath(importer, target));
}

/** `#name`, by the `imports` of the nearest package.json. */
function packageImport(importer: Importer, specifier: string): Resolution | undefined {
  if (!specifier.startsWith('#')) return undefined;
  const [manifest] = importer.packages.above(importer.folder);
  if (!manifest) return undefined;
  const imports = new Map(entries(manifest.fields.imports));
  const targets = targetsFor(imports, specifier, importer.conditions);
  const [first = '.'] = targets;
  if (!first.startsWith('.')) return virtualModule(first) ?? bare(importer, first);
  return file(entryFile(importer, manifest, targets.filter(isInsidePackage)));
}

/** https://svelte.dev/docs/kit/$lib: the tsconfig that declares it is generated, and not tracked. */
function svelteKitLibrary(importer: Importer, specifier: string): Resolution | undefined {
  if (!isInside('$lib', specifier)) return undefined;
  return firstFound(importer.packages.above(importer.folder), ({ folder }) =>
    file(moduleAt(importer, resolvePath(folder, 'src', specifier.slice(1)))),
  );
}

function bare(importer: Importer, specifier: string): Resolution {
  const named = splitPackageSpecifier(specifier);
  if (!named) return MISSING;
  const { name, subpath } = named;
  const fromNode = builtIn(named);
  if (fromNode) return fromNode;
  const [own] = importer.packages.above(importer.folder);
  const isSelf = own?.name === name && own.exports !== undefined;
  const found = isSelf ? own : importer.packages.named(name, importer.folder);
  if (typeof found !== 'string') return file(inPackage(importer, found, subpath)) ?? MISSING;
  return found === 'undeclared' && isAlias(importer, specifier) ? MISSING : npmPackage(name);
}

function isAlias({ project }: Importer, specifier: string): boolean {
  // No published name starts so, though a linked folder's may.
  if (specifier.startsWith('$')) return true;
  const match = project?.paths && bestMatch(project.paths.targets, specifier, 'earlier');
  return match !== undefined && !match.key.startsWith('*');
}

function inPackage(importer: Importer, manifest: PackageJson, subpath: string): string | undefined {
  const { exports } = manifest;
  const targets = exports ? targetsFor(exports, subpath, importer.conditions) : [];
  if (targets.some(isInsidePackage)) {
    const found = entryFile(importer, manifest, targets.filter(isInsidePackage));
    if (found && !isDeclaration(found)) return found;
    // A bundler may name its output freely, but the source mostly follows the subpath.
    const source = sourceNamed(importer.files, manifest, subpath === '.' ? 'index' : subpath);
    return source ?? found;
  }
  const ignoresExports = /^node(?:10)?$/.test(importer.project?.moduleResolution ?? '');
  if (exports && !ignoresExports) return undefined;
  if (subpath === '.') return mainFileOf(importer, manifest);
  return (
    moduleAt(importer, resolvePath(manifest.folder, subpath)) ??
    sourceNamed(importer.files, manifest, subpath)
  );
}

/** Node refuses any other target. */
function isInsidePackage(target: string): boolean {
  return target.startsWith('./') && !target.includes('/../');
}

function atPath(layout: Layout, path: string, isFolder = false): Resolution | undefined {
  return file(moduleAt(layout, path, isFolder)) ?? installedPackageAt(path);
}

function file(path: string | undefined): Resolution | undefined {
  return path === undefined ? undefined : { kind: 'file', path };
}
