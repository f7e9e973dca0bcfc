import { memoized } from '@codegenie/contracts';
import type { Source } from '@codegenie/formats/source';
import type { ResolveModule } from '@codegenie/graph';
import { MISSING } from '../../mentions.ts';
import { externCratesOf, STANDARD_CRATES } from './extern-crates.ts';
import { attributeFile, moduleFile, moduleFoldersOf } from './module-files.ts';
import { type Package, readPackages } from './packages.ts';

/**
 * A specifier is `crate name` for the first name of a path, `mod a/b/name` for `mod name;` inside
 * the inline modules `a` and `b`, or `path a/b:file` for one with a `#[path]`.
 */
export async function openRustModules(source: Source): Promise<ResolveModule> {
  const packages = await readPackages(source);
  // The files of one package share their crates.
  const cratesIn = memoized((owner: Package) => externCratesOf(source, packages, owner, false));
  const cratesFor = memoized((from: string) => {
    const owner = packages.of(from);
    if (!owner) return STANDARD_CRATES;
    return from === owner.buildScript
      ? externCratesOf(source, packages, owner, true)
      : cratesIn(owner);
  });

  return ({ specifier }, from) => {
    const rest = specifier.slice(specifier.indexOf(' ') + 1);
    if (specifier.startsWith('crate ')) {
      const found = cratesFor(from).get(rest.startsWith('r#') ? rest.slice(2) : rest) ?? MISSING;
      // A library does not know itself by name.
      return found.kind === 'file' && found.path === from ? MISSING : found;
    }
    const find = specifier.startsWith('mod ') ? moduleFile : attributeFile;
    return find(source, from, moduleFoldersOf(from, packages.of(from)), rest);
  };
}
