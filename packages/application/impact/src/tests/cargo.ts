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
import { folderWith, type Repository, type Suite, type SuiteFinder, suiteKeeper } from './suite.ts';

interface Selectable extends Target {
  readonly kind: string;
}

/** A judgment: a file's own attributes follow no more than a licence and some words on it. */
const HEAD_BYTES = 2048;

/** In a crate's folder Cargo takes that crate alone, whether or not it is in a workspace. */
export function cargoSuites({ source }: Repository): SuiteFinder {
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
  const chosen = new Map<string, readonly Selectable[]>();
  const keep = suiteKeeper();

  return async (path) => {
    const folder = crateOf(folderOf(path));
    const targets = folder === undefined ? [] : targetsAround(path, await targetsIn(folder));
    if (folder === undefined || targets.length === 0) return undefined;
    chosen.set(path, targets);
    const features = unique([
      ...targets.flatMap(({ requiredFeatures }) => requiredFeatures),
      ...featuresOf(await source.peek(path, HEAD_BYTES)),
    ]).sort();
    const isDefault = targets.every(({ kind }) => kind !== 'example' && kind !== 'bench');
    return keep(JSON.stringify([folder, features, isDefault]), () => ({
      ...suiteOf(folder, features, chosen),
      ...(!isDefault && { whole: undefined }),
    }));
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

/** Without the features that its `#![cfg(…)]` asks for, a file has no tests, and so passes. */
function featuresOf(head: string): string[] {
  const conditions = head.match(/^#!\[cfg\([^\]]*/gm)?.join() ?? '';
  const wanted = conditions.replace(/not\((?:[^()]|\([^()]*\))*\)/g, '');
  return wanted.match(/(?<=\bfeature ?= ?")[^"]+/g) ?? [];
}

function suiteOf(
  folder: string,
  features: readonly string[],
  chosen: ReadonlyMap<string, readonly Selectable[]>,
): Suite {
  const whole = ['cargo', 'test', ...(features.length > 0 ? [`--features=${features}`] : [])];
  const some = (paths: readonly string[]): string[] => [
    ...whole,
    ...unique(paths.flatMap((path) => chosen.get(path) ?? [])).map(({ kind, name }) =>
      kind === 'lib' ? '--lib' : `--${kind}=${name}`,
    ),
  ];
  return {
    runner: 'cargo test',
    folder,
    whole,
    some,
    cases: (path, cases) => [
      ...some([path]),
      '--',
      ...cases.map(({ name, within }) => [...within, name].join('::')),
    ],
  };
}
