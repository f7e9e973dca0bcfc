import { isDefined, memoized } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats/paths';
import type { Resolution } from '@codegenie/graph';
import { isPlainModule } from './layout.ts';
import type { Declarations } from './manifests.ts';
import type { Roots } from './roots.ts';
import { isStandardModule } from './standard-library.ts';
import type { Tree } from './tree.ts';

/* https://docs.python.org/3/reference/import.html#the-path-based-finder */

export const MISSING: Resolution = { kind: 'missing' };

/** What one root has under a top-level name. */
interface Offer {
  readonly root: string;
  readonly module: Resolution;
}

/** A dotted name, and the roots that have its first part. */
interface Search {
  readonly tree: Tree;
  readonly roots: Roots;
  readonly rest: readonly string[];
  /** From the importer's own import path, in order. */
  readonly own: readonly Offer[];
  /** From the rest of the repository. */
  readonly others: readonly Offer[];
}

export function absoluteResolver(
  tree: Tree,
  roots: Roots,
  declarations: Declarations,
): (specifier: string, folder: string) => Resolution {
  const modulesIn = memoized((root: string) =>
    memoized((name: string) => tree.find({ kind: 'folders', paths: [root] }, [name])),
  );
  const offersOf = (folders: readonly string[], name: string): Offer[] =>
    folders.flatMap((root) => {
      const module = modulesIn(root)(name);
      return module ? [{ root, module }] : [];
    });
  // The loose modules at the top of a project, such as setup.py, are not installed.
  const sharedOffers = memoized((name: string) =>
    offersOf(roots.shared(), name).filter(
      ({ root, module }) => !roots.isProject(root) || !isPlainModule(module),
    ),
  );

  return (specifier, folder) => {
    const [top = '', ...rest] = specifier.split('.');
    if (!tree.names.has(top)) return externalModule(top);
    const own = offersOf(roots.of(folder), top);
    const search = { tree, roots, rest, own, others: [] };
    if (isStandardModule(top)) return shadowing(search) ?? externalModule(top);
    if (declarations.isDependency(top)) {
      return shadowing(search) ?? fileInNamespace(search, own) ?? externalModule(top);
    }
    const others = sharedOffers(top).filter(({ root }) => !own.some((one) => one.root === root));
    return local({ ...search, others }) ?? externalModule(top);
  };
}

export function externalModule(name: string): Resolution {
  return { kind: 'external', id: `python:${name}` };
}

/** Only a project's own top level hides a module that would otherwise come from elsewhere. */
function shadowing({ tree, roots, rest, own }: Search): Resolution | undefined {
  const offer = own.find((one) => isRegular(one) && roots.isCertain(one.root));
  return offer && (tree.find(offer.module, rest) ?? MISSING);
}

/** The importer's own roots come first. A name that several others offer is not guessed. */
function local(search: Search): Resolution | undefined {
  const { own, others } = search;
  const [regular] = modulesUnder(search, own.filter(isRegular));
  const near = regular ?? shadowing(search) ?? fileInNamespace(search, own);
  if (near) return near;

  const namespace = inNamespace(search, own) && inNamespace(search, [...own, ...others]);
  if (namespace && own.some((offer) => holdsModules(search, offer))) return namespace;
  const far = modulesUnder(search, others).filter(({ kind }) => kind === 'file');
  if (far.length > 1) return MISSING;
  const installed = others.filter(({ root }) => search.roots.isSourceRoot(root));
  return (
    far[0] ??
    namespace ??
    modulesUnder(search, others.filter(isRegular))[0] ??
    inNamespace(search, installed)
  );
}

function modulesUnder({ tree, rest }: Search, offers: readonly Offer[]): Resolution[] {
  return offers.map(({ module }) => tree.find(module, rest)).filter(isDefined);
}

/** The folders of one name under several roots make up one namespace package. */
function inNamespace({ tree, rest }: Search, offers: readonly Offer[]): Resolution | undefined {
  const paths = offers.flatMap(({ module }) => (module.kind === 'folders' ? module.paths : []));
  return paths.length > 0 ? tree.find({ kind: 'folders', paths }, rest) : undefined;
}

function fileInNamespace(search: Search, offers: readonly Offer[]): Resolution | undefined {
  const found = inNamespace(search, offers);
  return found?.kind === 'file' ? found : undefined;
}

/** Unlike the outer folder of `shop/shop/__init__.py`, which only bears its package's name. */
function holdsModules({ tree, roots }: Search, { module }: Offer): boolean {
  const [folder] = module.kind === 'folders' ? module.paths : [];
  if (folder === undefined || roots.isProject(folder)) return false;
  return tree.moduleFolders.has(folder) && !tree.packages.has(`${folder}/${nameOf(folder)}`);
}

function isRegular({ module }: Offer): boolean {
  return module.kind === 'file';
}
