import { type FileTree, globMatcher, groupBy, memoized, unique } from '@codegenie/contracts';
import {
  type Ecosystem,
  ecosystems,
  type LockGraph,
  nameOf,
  openSource,
  type Package,
  type Source,
} from '@codegenie/formats';
import { onlyIn } from '../change/compare-code.ts';
import { textOf } from '../change/compare-files.ts';
import type { Change, ChangedFile } from '../change/model.ts';
import { roleOf, scopeOf } from './file-roles.ts';
import { startsOfPackages } from './importers.ts';
import { joined, type Starts } from './model.ts';

/** One ecosystem in one state of the repository. */
interface Side {
  readonly source: Source;
  readonly packages: readonly Package[];
}

/** What says nothing of how a package is built, and what only opens or closes a list. */
const INERT_LINE =
  /^\s*(?:$|#|\/\/(?!go:)|<!--|[\]})({[]+,?\s*$|"?(?:version|description|keywords|authors?|contributors|license|repository|homepage|documentation|bugs|funding|readme)"?\s*[:=]|"[\w ]+ :: |require \($|"\w*[dD]ependencies":\s*\{|<\/?dependency>)/;

/** A script that no test run starts. */
const OTHER_SCRIPT =
  /^\s*"(?:lint|format|fmt|docs?|release|publish|dev|start|serve|clean|bench)[\w:-]*":\s*"/;

/** The changed packages lead to their importers. Whatever else has changed in a manifest is for all of its folder. */
export async function startsOfDependencies(
  files: readonly ChangedFile[],
  change: Change,
): Promise<Starts> {
  const sidesOf = memoized((ecosystem: Ecosystem) =>
    Promise.all([sideOf(ecosystem, change.before.tree), sideOf(ecosystem, change.after.tree)]),
  );
  // What changes in one of the repository's own packages is known from its files.
  const foreignAmong = async (
    names: readonly string[],
    ecosystem: Ecosystem,
  ): Promise<string[]> => {
    const [before, after] = (await sidesOf(ecosystem)).map(
      ({ packages }) => new Set(packages.map(({ name }) => name)),
    );
    return names.filter((name) => !before?.has(name) || !after?.has(name));
  };
  const all: Starts[] = [];
  for (const { path } of files) {
    const whole = (cause: string): Starts => ({
      seeds: [],
      widenings: [{ folder: scopeOf(path), path, cause }],
    });
    const ecosystem = change.origin.kind === 'targets' ? undefined : ecosystemOf(path);
    // Go's checksums only follow `go.mod`.
    if (ecosystem && path.endsWith('.sum')) continue;
    const names = ecosystem && (await namesChangedIn(path, ecosystem, await sidesOf(ecosystem)));
    all.push(
      names
        ? startsOfPackages(await foreignAmong(names, ecosystem), ecosystem.purlType, path, change)
        : whole('may change any dependency'),
    );
    if (names && (await changesMore(path, names, change)))
      all.push(whole('sets how the code is built or tested'));
  }
  return joined(all);
}

function ecosystemOf(path: string): Ecosystem | undefined {
  const name = nameOf(path).replace(/^go\..*sum$/, 'go.mod');
  return ecosystems.find(
    ({ manifests, lockfiles }) =>
      manifests.includes(name) || lockfiles.some(({ files }) => globMatcher(files)(path)),
  );
}

async function sideOf(ecosystem: Ecosystem, tree: FileTree): Promise<Side> {
  const source = openSource(tree);
  return { source, packages: (await ecosystem.readProject(source)).packages };
}

/** The direct dependencies that have changed, themselves or in what they need. Undefined if that cannot be told. */
async function namesChangedIn(
  path: string,
  ecosystem: Ecosystem,
  [before, after]: readonly [Side, Side],
): Promise<string[] | undefined> {
  const declared = ({ packages }: Side): string[] =>
    packages.flatMap(({ manifest, dependencies }) =>
      dependencies
        .filter(({ source }) => (source ?? manifest) === path)
        .map(({ name, alias, range, local }) => `${alias ?? name} ${range} ${local}`),
    );
  const names = differing(declared(before), declared(after)).map((entry) =>
    entry.slice(0, entry.indexOf(' ')),
  );
  const format = ecosystem.lockfiles.find(({ files }) => globMatcher(files)(path));
  if (!format) return unique(names);
  const [old, now] = await Promise.all(
    [before, after].map(({ source, packages }) =>
      source.guard(path, () => format.read(source, path, packages)),
    ),
  );
  if (!old || !now) return roleOf(path) === 'manifest' ? unique(names) : undefined;
  return unique([...names, ...directAbove(old, now), ...directAbove(now, old)]);
}

/** The direct dependencies of one lock that lead to a package which the other lacks, or has at another place. */
function directAbove(lock: LockGraph, other: LockGraph): string[] {
  const [ours, theirs] = [lock, other].map(signaturesOf) as [
    Map<string, string>,
    Map<string, string>,
  ];
  const known = new Set(theirs.values());
  const changed = new Set([...ours].flatMap(([id, signature]) => (known.has(signature) ? [] : id)));
  const dependents = groupBy(
    lock.packages.flatMap(({ id, dependsOn }) => dependsOn.map((needed) => ({ id, needed }))),
    ({ needed }) => needed,
  );
  for (const id of changed)
    for (const dependent of dependents.get(id) ?? []) changed.add(dependent.id);
  const asked = (graph: LockGraph, signatures: Map<string, string>) =>
    graph.importers.flatMap(({ manifest, dependencies }) =>
      dependencies.map(({ id }) => ({ id, entry: `${manifest} ${signatures.get(id)}` })),
    );
  const askedThere = new Set(asked(other, theirs).map(({ entry }) => entry));
  const direct = new Set(
    asked(lock, ours).flatMap(({ id, entry }) =>
      changed.has(id) || !askedThere.has(entry) ? id : [],
    ),
  );
  // Where the file does not say what pulls a package in, the package stands for itself.
  const isTop = (id: string): boolean => direct.has(id) || (changed.has(id) && !dependents.has(id));
  return lock.packages.flatMap(({ id, name }) => (isTop(id) ? name : []));
}

/** By id: a package's version, with those of what it needs. */
function signaturesOf({ packages }: LockGraph): Map<string, string> {
  const versions = new Map(
    packages.map(({ id, name, version, range }) => [id, `${name}@${version ?? range}`]),
  );
  return new Map(
    packages.map(({ id, dependsOn }) => [
      id,
      [versions.get(id), ...dependsOn.map((each) => versions.get(each)).sort()].join(' '),
    ]),
  );
}

/** Whether a manifest has changed in a line that is about none of these packages. */
async function changesMore(
  path: string,
  names: readonly string[],
  { before, after }: Change,
): Promise<boolean> {
  if (roleOf(path) !== 'manifest') return false;
  const [old = [], now = []] = await Promise.all(
    [before, after].map(async ({ tree }) => (await textOf(tree, path)).split(/,?\r?\n/)),
  );
  const plain = (text: string): string => text.toLowerCase().replace(/[_.]/g, '-');
  const words = names.flatMap((name) => plain(name).split(':'));
  const isExplained = (line: string): boolean =>
    INERT_LINE.test(line) ||
    OTHER_SCRIPT.test(line) ||
    words.some((word) => plain(line).includes(word)) ||
    (names.length > 0 && /^\s*(?:<[\w.-]*version>|--hash=)/.test(line));
  return !differing(old, now).every(isExplained);
}

function differing(a: readonly string[], b: readonly string[]): string[] {
  return [...onlyIn(a, b), ...onlyIn(b, a)];
}
