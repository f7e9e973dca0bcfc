import { memoized } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Resolution, ResolveModule } from '@codegenie/graph';
import { fileAt, MISSING } from '../../mentions.ts';
import { type View, viewOf } from './class-path.ts';
import { readDependencies } from './dependencies.ts';
import { type Importer, indexTree } from './tree.ts';

const PLATFORM = /^javax?\./;

/**
 * A specifier is a top-level class, `a.b.C`; a package, `a.b.*`; or the package that the file
 * declares, `=a.b`.
 */
export async function openJavaModules(source: Source): Promise<ResolveModule> {
  const tree = indexTree(source);
  const placeOnClassPath = await readDependencies(source, tree);
  const elsewhere = memoized(
    (name: string): Resolution => (name ? { kind: 'external', id: `java:${name}` } : MISSING),
  );
  // The files under one source root share their view of a package.
  const viewsFrom = memoized((importer: Importer) =>
    memoized((name: string) => {
      const found = tree.packages.get(name);
      return found && viewOf(found, importer, placeOnClassPath);
    }),
  );
  const viewsFor = memoized((from: string) => viewsFrom(tree.importerAt(folderOf(from))));

  return ({ specifier }, from) => {
    if (specifier.startsWith('=')) {
      return ownPackage(folderOf(from), viewsFor(from)(specifier.slice(1)));
    }
    const dot = specifier.lastIndexOf('.');
    const name = specifier.slice(0, Math.max(dot, 0));
    const view = tree.packages.has(name) ? viewsFor(from)(name) : undefined;
    if (!view?.tiers.length) return elsewhere(name);
    const member = specifier.slice(dot + 1);
    if (member === '*') return foldersOf(view);
    return classIn(view, member) ?? (PLATFORM.test(name) ? elsewhere(name) : foldersOf(view));
  };
}

function ownPackage(own: string, view: View | undefined): Resolution {
  const others = view?.folders.filter((folder) => folder !== own) ?? [];
  return { kind: 'folders', paths: [own, ...others] };
}

function foldersOf({ folders }: View): Resolution {
  return folders.length > 0 ? { kind: 'folders', paths: folders } : MISSING;
}

function classIn({ tiers }: View, name: string): Resolution | undefined {
  for (const parts of tiers) {
    const files = parts.flatMap(({ classes }) => classes().get(name) ?? []);
    if (files.length > 0) return files.length === 1 ? fileAt(files[0]) : MISSING;
  }
  return undefined;
}
