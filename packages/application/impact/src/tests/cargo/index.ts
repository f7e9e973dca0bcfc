import { lazy, memoized, unique } from '@codegenie/contracts';
import {
  discoverPrograms,
  libOf,
  PROGRAM_KINDS,
  parseCargoToml,
  programsOf,
  type Target,
} from '@codegenie/formats/cargo';
import { childOf, folderOf, foldersUpFrom } from '@codegenie/formats/paths';
import {
  folderWith,
  type Repository,
  type Suite,
  type SuiteFinder,
  suiteKeeper,
} from '../suite.ts';
import { gatesFinder, ownFeaturesOf } from './features.ts';

interface Selectable extends Target {
  readonly kind: string;
}

/** What it takes to run a file's tests. */
interface Place {
  readonly targets: readonly Selectable[];
  readonly features: readonly string[];
}

/** In a crate's folder Cargo takes that crate alone, whether or not it is in a workspace. */
export function cargoSuites(repository: Repository): SuiteFinder {
  const { source } = repository;
  const discovered = lazy(() => discoverPrograms(source));
  const targetsIn = memoized(async (folder: string): Promise<Selectable[]> => {
    const manifest = childOf(folder, 'Cargo.toml');
    const crate = (await source.read(manifest, parseCargoToml))?.crate;
    if (!crate) return [];
    const lib = libOf(source, manifest, crate);
    const found = discovered().get(folder) ?? [];
    const programs = PROGRAM_KINDS.flatMap((kind) =>
      programsOf(source, manifest, crate, kind, found).map((target) => ({ ...target, kind })),
    );
    return [...(lib ? [{ ...lib, kind: 'lib' }] : []), ...programs];
  });
  const crateOf = memoized((folder: string) => folderWith(source, folder, ['Cargo.toml']));
  const gatesOf = gatesFinder(repository);
  const placedIn = memoized((_key: string) => new Map<string, Place>());
  const keep = suiteKeeper();

  return async (path) => {
    const folder = crateOf(folderOf(path));
    const targets = folder === undefined ? [] : targetsAround(path, await targetsIn(folder));
    if (folder === undefined || targets.length === 0) return undefined;
    const own = unique([
      ...targets.flatMap(({ requiredFeatures }) => requiredFeatures),
      ...(await ownFeaturesOf(repository, path)),
    ]).sort();
    const { crate } = (await source.read(childOf(folder, 'Cargo.toml'), parseCargoToml)) ?? {};
    const gates = (await gatesOf(path)).filter((name) => crate?.optionalFeatures.includes(name));
    const isDefault = targets.every(({ kind }) => kind !== 'example' && kind !== 'bench');
    const key = JSON.stringify([folder, own, isDefault]);
    placedIn(key).set(path, { targets, features: [...own, ...gates] });
    return keep(key, () => suiteOf(folder, placedIn(key), isDefault));
  };
}

/** The target that starts at a file, or else those that start nearest above it. */
function targetsAround(path: string, targets: readonly Selectable[]): Selectable[] {
  const own = targets.filter(({ file }) => file === path);
  if (own.length > 0) return own;
  const startingIn = (folder: string): Selectable[] =>
    targets.filter(({ file }) => folderOf(file) === folder);
  return (
    foldersUpFrom(folderOf(path))
      .map(startingIn)
      .find(({ length }) => length > 0) ?? []
  );
}

/** `placed` is still growing, and a command is asked for only when it is whole. */
function suiteOf(folder: string, placed: ReadonlyMap<string, Place>, hasWhole: boolean): Suite {
  const start = (paths: readonly string[]): string[] => {
    const features = unique(paths.flatMap((path) => placed.get(path)?.features ?? [])).sort();
    return ['cargo', 'test', ...(features.length > 0 ? [`--features=${features}`] : [])];
  };
  const some = (paths: readonly string[]): string[] => [
    ...start(paths),
    ...unique(paths.flatMap((path) => placed.get(path)?.targets ?? [])).map(({ kind, name }) =>
      kind === 'lib' ? '--lib' : `--${kind}=${name}`,
    ),
  ];
  return {
    runner: 'cargo test',
    folder,
    get whole() {
      return hasWhole ? start([...placed.keys()]) : undefined;
    },
    some,
    cases: (path, cases) => [
      ...some([path]),
      '--',
      ...cases.map(({ name, within }) => [...within, name].join('::')),
    ],
  };
}
