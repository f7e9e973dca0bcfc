import { groupBy, isDefined } from '@codegenie/contracts';
import { folderOf, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn } from '../membership.ts';
import type { CargoTarget, Crate, ProgramKind } from './cargo-toml.ts';

/* https://doc.rust-lang.org/cargo/reference/cargo-targets.html#target-auto-discovery */

export interface Target extends CargoTarget {
  readonly name: string;
  readonly file: string;
}

export const TARGET_FILES = ['**/lib.rs', '**/main.rs', '**/src/bin/*.rs'];

/** A program that lies where Cargo looks for those of its kind. */
export interface Discovered extends Target {
  readonly kind: ProgramKind;
}

const KINDS_BY_FOLDER: Readonly<Record<string, ProgramKind>> = {
  'src/bin': 'bin',
  tests: 'test',
  examples: 'example',
  benches: 'bench',
};

/** `tests/examples/main.rs` fits both, as a test and as an example of another crate. */
const PROGRAM_FILES = [
  /(?:^|\/)(src\/bin|tests|examples|benches)\/([^/.][^/]*)\.rs$/,
  /(?:^|\/)(src\/bin|tests|examples|benches)\/([^/.][^/]*)\/main\.rs$/,
];

/** By the folder of their crate. */
export function discoverPrograms(source: Source): ReadonlyMap<string, readonly Discovered[]> {
  const programs = source.files
    .filter((file) => file.endsWith('.rs'))
    .flatMap((file) =>
      PROGRAM_FILES.flatMap((pattern) => {
        const match = pattern.exec(file);
        if (!match) return [];
        const [, place = '', name = ''] = match;
        const kind = KINDS_BY_FOLDER[place] as ProgramKind;
        return {
          folder: file.slice(0, match.index) || '.',
          kind,
          name,
          file,
          requiredFeatures: [],
        };
      }),
    );
  return groupBy(programs, ({ folder }) => folder);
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

/** The declared programs of one kind, then those that Cargo finds by itself. */
export function programsOf(
  source: Source,
  manifest: string,
  crate: Crate,
  kind: ProgramKind,
  discovered: readonly Discovered[],
): Target[] {
  const main = kind === 'bin' ? fileIn(source, folderOf(manifest), 'src/main.rs') : undefined;
  const found = [
    ...(main ? [{ name: crate.name, file: main, requiredFeatures: [] }] : []),
    ...discovered.filter((program) => program.kind === kind),
  ];
  const filesByName = new Map(found.map(({ name, file }) => [name, file]));
  const declared = crate.programs[kind].declared
    .map(({ name = '', file = filesByName.get(name) ?? main, requiredFeatures }) =>
      name && file ? { name, file, requiredFeatures } : undefined,
    )
    .filter(isDefined);
  if (!discovers(crate, kind)) return declared;
  const taken = new Set(declared.flatMap(({ name, file }) => [name, file]));
  return [...declared, ...found.filter(({ name, file }) => !taken.has(name) && !taken.has(file))];
}

/** In the 2015 edition, which is the default, declaring one program turns discovery off. */
function discovers({ programs, fields }: Crate, kind: ProgramKind): boolean {
  const { auto, declared } = programs[kind];
  return auto ?? (declared.length === 0 || (fields.get('edition') ?? '2015') !== '2015');
}
