import { groupBy, unique, uniqueBy } from '@codegenie/contracts';
import { nameOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { LockfileFormat } from '../ecosystem.ts';
import type { LockedPackage, LockGraph } from '../lock-graph.ts';
import { normalizeName, pinnedBy } from './requirement.ts';
import {
  directRequirements,
  homeOf,
  isConstraintsFile,
  isDevFile,
  type ListedRequirement,
  parseRequirementsFile,
  REQUIREMENTS_FILES,
  type RequirementsFile,
  twinOf,
} from './requirements-file.ts';

/** A judgment. Every file is also read for itself, so a long chain would cost its square. */
const MAX_FILES = 50;

export const requirementsLock: LockfileFormat = {
  files: REQUIREMENTS_FILES,
  alsoReads: ['**/*constraints*.txt'],
  async read(source, path, packages) {
    const isCompiled = path.endsWith('.in') && source.has(twinOf(path));
    if (isCompiled || isConstraintsFile(path)) return undefined;
    const files = await readWithIncludes(source, [path]);
    const constraints = await readWithIncludes(
      source,
      files.flatMap((file) => file.constraints),
    );
    const owner = packages.find((pkg) => pkg.path === homeOf(path));
    // A project of requirements files alone has no manifest that could speak for another of them.
    const manifest = owner && !/\.(?:txt|in)$/.test(owner.manifest) ? owner.manifest : path;
    const graph = toGraph(files, constraints, manifest, isDevFile(path));
    return graph.packages.length > 0 ? graph : undefined;
  },
};

async function readWithIncludes(
  source: Source,
  roots: readonly string[],
): Promise<RequirementsFile[]> {
  const paths = new Set(roots);
  const files: RequirementsFile[] = [];
  // The set grows while it is walked.
  for (const path of paths) {
    if (files.length > MAX_FILES) {
      source.warn(roots[0] ?? path, `includes more than the limit of ${MAX_FILES} files`);
      break;
    }
    const file = await source.read(path, parseRequirementsFile);
    if (!file) continue;
    files.push(file);
    for (const included of file.includes) paths.add(included);
    if (!file.includes.every(source.has)) {
      source.warn(path, 'includes a file that is missing, or not named as a requirements file');
    }
  }
  return files;
}

function toGraph(
  files: readonly RequirementsFile[],
  constraints: readonly RequirementsFile[],
  manifest: string,
  isDev: boolean,
): LockGraph {
  const listed = files.flatMap(({ requirements }) => requirements);
  const pins = onlyPins([...listed, ...constraints.flatMap(({ requirements }) => requirements)]);
  const versionOf = (one: ListedRequirement): string | undefined =>
    pinOf(one) ?? pins.get(one.name);
  const idOf = (one: ListedRequirement): string => `${one.name}@${versionOf(one) ?? ''}`;
  const edges = listed.flatMap((one) => one.via.map((parent) => ({ parent, id: idOf(one) })));
  const children = groupBy(edges, ({ parent }) => normalizeName(parent));
  const direct = files.flatMap((file) =>
    directRequirements(file).map((one) => ({ id: idOf(one), dev: isDev && isForDev(one, file) })),
  );
  return {
    importers: [{ manifest, dependencies: uniqueBy(direct, ({ id, dev }) => `${id} ${dev}`) }],
    packages: uniqueBy(listed, idOf).map(
      (one): LockedPackage => ({
        id: idOf(one),
        name: one.name,
        version: versionOf(one),
        range: versionOf(one) ? undefined : one.range,
        dependsOn: unique(children.get(one.name)?.map(({ id }) => id) ?? []),
        dev: isDev,
      }),
    ),
  };
}

function pinOf({ range = '' }: ListedRequirement): string | undefined {
  return pinnedBy(range);
}

/** The version of each package that is pinned to one and the same version throughout. */
function onlyPins(requirements: readonly ListedRequirement[]): Map<string, string | undefined> {
  const byName = groupBy(requirements.filter(pinOf), ({ name }) => name);
  return new Map(
    [...byName].map(([name, pinned]) => {
      const versions = unique(pinned.map(pinOf));
      return [name, versions.length === 1 ? versions[0] : undefined];
    }),
  );
}

/** What a dev file takes from the project's main file is still needed to run it. */
function isForDev({ via }: ListedRequirement, file: RequirementsFile): boolean {
  const inputs = via.filter((one) => one.startsWith('-r ')).map((one) => one.slice('-r '.length));
  const ownInput = nameOf(twinOf(file.path));
  return isDevFile(file.path) && inputs.every((one) => isDevFile(one) || nameOf(one) === ownInput);
}
