import { groupBy } from '@codegenie/contracts';
import type { CargoDependency } from '@codegenie/formats/cargo';
import { childOf } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import { type Resolution, spellResolution } from '@codegenie/graph';
import { fileAt, MISSING } from '../../mentions.ts';
import type { Package, Packages } from './packages.ts';

/* https://doc.rust-lang.org/reference/names/preludes.html#extern-prelude */

/** By the names that code knows them by. */
export type ExternCrates = ReadonlyMap<string, Resolution>;

interface ExternCrate {
  readonly name: string;
  readonly target: Resolution;
}

const STANDARD: Resolution = { kind: 'external', id: 'rust:std' };

export const STANDARD_CRATES: ExternCrates = new Map(
  ['std', 'core', 'alloc', 'proc_macro', 'test'].map((name) => [name, STANDARD]),
);

/**
 * Only source files show which of a package's crates a module is part of. So every file gets all
 * its dependencies, and those that are meant for it win.
 */
export function externCratesOf(
  source: Source,
  packages: Packages,
  owner: Package,
  isBuildScript: boolean,
): ExternCrates {
  const named = (areForBuild: boolean): [string, Resolution][] =>
    unambiguous(
      owner.dependencies
        .filter(({ scope }) => (scope === 'build') === areForBuild)
        .map((dependency) => crateOf(dependency, source, packages, owner)),
    );
  const crates = new Map([...STANDARD_CRATES, ...named(!isBuildScript)]);
  const { lib } = owner;
  if (lib && !isBuildScript && source.has(lib.file)) crates.set(lib.name, fileAt(lib.file));
  return new Map([...crates, ...named(isBuildScript)]);
}

/** Platforms may give one name to different crates. */
function unambiguous(crates: readonly ExternCrate[]): [string, Resolution][] {
  return [...groupBy(crates, ({ name }) => name)].map(([name, [{ target }, ...others]]) => {
    const agree = others.every(
      (other) => spellResolution(other.target) === spellResolution(target),
    );
    return [name, agree ? target : MISSING];
  });
}

function crateOf(
  dependency: CargoDependency,
  source: Source,
  packages: Packages,
  owner: Package,
): ExternCrate {
  const { key, name, folder = patchFor(dependency, packages, owner) } = dependency;
  const written = key.replaceAll('-', '_');
  if (folder === undefined || !source.has(childOf(folder, 'Cargo.toml'))) {
    return { name: written, target: { kind: 'external', id: `cargo:${name}` } };
  }
  const lib = packages.at(folder)?.lib;
  // A manifest that cannot be read leaves the usual place.
  const file = lib?.file ?? childOf(folder, 'src/lib.rs');
  return {
    name: key === name ? (lib?.name ?? written) : written,
    target: source.has(file) ? fileAt(file) : MISSING,
  };
}

/** Cargo leaves a patch unused where another series of versions is asked for. */
function patchFor(
  { name, range }: CargoDependency,
  packages: Packages,
  owner: Package,
): string | undefined {
  const folder = owner.patches.get(name);
  const version = folder && packages.at(folder)?.version;
  const series = /^[\^~=]? *((?:0\.)*\d+)[^,]*$/.exec(range ?? '')?.[1];
  return !version || !series || `${version}.`.startsWith(`${series}.`) ? folder : undefined;
}
