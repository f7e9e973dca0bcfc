import { isDefined, memoized, unique } from '@codegenie/contracts';
import type { Resolution } from '@codegenie/graph';
import { isPackageFile } from './layout.ts';
import type { Declarations } from './manifests.ts';
import type { Root, Roots } from './roots.ts';
import { isStandardModule } from './standard-library.ts';
import type { Tree } from './tree.ts';

/* https://docs.python.org/3/reference/import.html#the-path-based-finder */

export const MISSING: Resolution = { kind: 'missing' };

/** What one root has under a top-level name. */
interface Offer extends Root {
  readonly module: Resolution;
}

type ResolveAbsolute = (specifier: string, folder: string) => Resolution;

/**
 * The importer's own roots come first, and then the one other root that has the name. As in
 * Python, a regular package anywhere comes before a folder that is only a namespace.
 */
export function absoluteResolver(
  tree: Tree,
  roots: Roots,
  declarations: Declarations,
): ResolveAbsolute {
  const modulesIn = memoized((folder: string) =>
    memoized((name: string) => tree.find({ kind: 'folders', paths: [folder] }, [name])),
  );
  const offersOf = (candidates: readonly Root[], name: string): Offer[] =>
    candidates.flatMap((root) => {
      const module = modulesIn(root.folder)(name);
      return module ? [{ ...root, module }] : [];
    });
  const sharedOffers = memoized((name: string) =>
    offersOf(
      roots.shared().map((folder) => ({ folder, isCertain: false })),
      name,
    )
      // The loose modules at the top of a project, such as setup.py, are not installed.
      .filter(({ folder, module }) => !roots.isProject(folder) || !isPlainModule(module)),
  );

  return (specifier, folder) => {
    const [top = '', ...rest] = specifier.split('.');
    const external: Resolution = { kind: 'external', id: `python:${top}` };
    const descend = ({ module }: Offer): Resolution | undefined => tree.find(module, rest);
    const isStandard = isStandardModule(top);
    const isTaken = isStandard || declarations.isDependency(top);

    const own = offersOf(roots.of(folder), top);
    const regular = own.filter((offer) => isRegular(offer) && (offer.isCertain || !isTaken));
    const found = regular.map(descend).find(isDefined);
    if (found) return found;
    if (isStandard) return external;

    const others = isTaken
      ? []
      : sharedOffers(top).filter((offer) => !own.some((one) => one.folder === offer.folder));
    // The pieces of a package that extends its own `__path__` lie under several roots.
    const elsewhere = others.filter(isRegular).map(descend).filter(isDefined);
    if (regular.some(({ isCertain }) => isCertain)) return onlyOne(elsewhere) ?? MISSING;

    const namespace = namespaceOf([...own, ...others]);
    const ownPart = tree.find(namespaceOf(own), rest);
    if (ownPart?.kind === 'file') return ownPart;
    const holdsModules = namespaceOf(own).paths.some(
      (path) => tree.moduleFolders.has(path) && !roots.isProject(path),
    );
    if (elsewhere.length > 0 && !(holdsModules && ownPart)) return onlyOne(elsewhere) ?? MISSING;
    if (isTaken) return external;
    const parts = others
      .filter((offer) => !isRegular(offer))
      .map(descend)
      .filter(isDefined);
    if (parts.filter(({ kind }) => kind === 'file').length > 1) return MISSING;
    const whole = tree.find(namespace, rest);
    return whole && (ownPart || whole.kind === 'file') ? whole : external;
  };
}

function namespaceOf(offers: readonly Offer[]): Extract<Resolution, { kind: 'folders' }> {
  const paths = offers.flatMap(({ module }) => (module.kind === 'folders' ? module.paths : []));
  return { kind: 'folders', paths: unique(paths) };
}

function isRegular({ module }: Offer): boolean {
  return module.kind === 'file';
}

function isPlainModule(module: Resolution): boolean {
  return module.kind === 'file' && !isPackageFile(module.path);
}

function onlyOne(modules: readonly Resolution[]): Resolution | undefined {
  return modules.length === 1 ? modules[0] : undefined;
}
