import { groupBy, isDefined } from '@codegenie/contracts';
import { folderOf, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn } from '../membership.ts';
import type { CargoTarget, Crate } from './cargo-toml.ts';

/* https://doc.rust-lang.org/cargo/reference/cargo-targets.html#target-auto-discovery */

export interface Target extends CargoTarget {
  readonly name: string;
  readonly file: string;
}

export const TARGET_FILES = ['**/lib.rs', '**/main.rs', '**/src/bin/*.rs'];

const BIN_FILE = /^(?:(.*)\/)?src\/bin\/(?:([^/.][^/]*)\.rs|([^/.][^/]*)\/main\.rs)$/;

/** The programs in each `src/bin`, by the folder of their crate. */
export function binsByFolder(source: Source): ReadonlyMap<string, readonly Target[]> {
  const bins = source.files.flatMap((file) => {
    const [, folder = '.', fileName, folderName] = BIN_FILE.exec(file) ?? [];
    const name = fileName ?? folderName;
    return name ? [{ folder, name, file, requiredFeatures: [] }] : [];
  });
  return groupBy(bins, ({ folder }) => folder);
}

export function libOf(source: Source, manifest: string, crate: Crate): Target | undefined {
  const conventional = resolvePath(folderOf(manifest), 'src/lib.rs');
  if (!crate.lib && !(crate.autolib && source.has(conventional))) return undefined;
  return {
    name: crate.lib?.name ?? crate.name.replaceAll('-', '_'),
    file: crate.lib?.file ?? conventional,
    requiredFeatures: [],
  };
}

/** The declared programs, then those that Cargo finds by itself. */
export function binsOf(
  source: Source,
  manifest: string,
  crate: Crate,
  inBinFolder: readonly Target[],
): Target[] {
  const main = fileIn(source, folderOf(manifest), 'src/main.rs');
  const found = [
    ...(main ? [{ name: crate.name, file: main, requiredFeatures: [] }] : []),
    ...inBinFolder,
  ];
  const filesByName = new Map(found.map(({ name, file }) => [name, file]));
  const declared = crate.bins
    .map(({ name = '', file = filesByName.get(name) ?? main, requiredFeatures }) =>
      name && file ? { name, file, requiredFeatures } : undefined,
    )
    .filter(isDefined);
  if (!discoversBins(crate)) return declared;
  const taken = new Set(declared.flatMap(({ name, file }) => [name, file]));
  return [...declared, ...found.filter(({ name, file }) => !taken.has(name) && !taken.has(file))];
}

/** In the 2015 edition, which is the default, declaring one program turns discovery off. */
function discoversBins({ autobins, bins, fields }: Crate): boolean {
  return autobins ?? (bins.length === 0 || (fields.get('edition') ?? '2015') !== '2015');
}
