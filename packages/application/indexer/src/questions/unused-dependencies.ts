import { uniqueBy } from '@codegenie/contracts';
import {
  type Dependency,
  type Ecosystem,
  ecosystems,
  isAside,
  isGeneratedName,
  isInside,
  nameOf,
  openSource,
  type Package,
  type PurlType,
  type Source,
} from '@codegenie/formats';
import { pythonModulesOf } from '@codegenie/formats/python';
import type { CurrentGraph } from '../current-graph.ts';

export interface UnusedDependency {
  readonly ecosystem: PurlType;
  readonly name: string;
  readonly manifest: string;
}

interface Rules {
  /** Those of other scopes are mostly tools and plugins, which are run under other names. */
  readonly scopes: readonly Dependency['scope'][];
  /** The packages that do their work by being installed. */
  readonly implicit?: RegExp;
  /** What a file that uses it may call it. */
  spellingsOf(name: string, owner: Package): string[];
}

/** A Java artifact's name does not tell its packages, and many are found at run time. */
const RULES: Readonly<Partial<Record<PurlType, Rules>>> = {
  npm: {
    scopes: ['runtime'],
    implicit:
      /^@types\/|^(?:tslib|typescript|react(?:-dom)?|core-js|regenerator-runtime|sharp|bufferutil|utf-8-validate|@swc\/helpers)$|^@babel\/runtime|plugin|preset|loader|config|cli$/,
    spellingsOf: (name) => [name],
  },
  pypi: {
    scopes: ['runtime'],
    implicit:
      /^(?:types-|pytest-|setuptools|wheel|pip$|tzdata)|-stubs$|psycopg|mysql|asyncpg|sqlite|icorn$|uwsgi|multipart|email-validator|bcrypt|argon2|lxml|html5lib|brotli|socks/,
    spellingsOf: (name) => [name, ...pythonModulesOf(name), ...name.split('-').filter(isTelling)],
  },
  cargo: {
    scopes: ['runtime', 'dev', 'build'],
    implicit: /-(?:sys|src)$|workspace-hack/,
    spellingsOf: crateNamesOf,
  },
  golang: { scopes: ['runtime'], spellingsOf: (name) => [name] },
};

/** A declared dependency, while nothing is known to use it. */
interface Suspect extends UnusedDependency {
  readonly owner: Package;
  readonly pattern: RegExp;
  /** The folders of the other packages that declare it for themselves. */
  readonly others: readonly string[];
}

/** Those that no code, configuration or script names, and that no other dependency needs. */
export async function unusedDependenciesOf(
  { graph, tree }: CurrentGraph,
  textOf: (path: string) => Promise<string>,
): Promise<UnusedDependency[]> {
  const source = openSource(tree);
  const suspects = new Set<Suspect>();
  for (const ecosystem of ecosystems)
    for (const suspect of await suspectsOf(ecosystem, source)) suspects.add(suspect);
  const isProse = (path: string): boolean => /\.(?:md|rst)$/.test(path);
  const mayTell = (path: string): boolean =>
    graph.isCode(path) || !(isProse(path) || isGeneratedName(nameOf(path)));
  for (const path of graph.paths.filter(mayTell)) {
    const concerned = [...suspects].filter((suspect) => mayUse(path, suspect));
    const text = concerned.length > 0 ? await textOf(path) : '';
    for (const suspect of concerned) {
      const declarations = path === suspect.manifest ? 1 : 0;
      if (linesWith(suspect.pattern, text) > declarations) suspects.delete(suspect);
    }
  }
  return [...suspects].map(({ ecosystem, name, manifest }) => ({ ecosystem, name, manifest }));
}

async function suspectsOf(ecosystem: Ecosystem, source: Source): Promise<Suspect[]> {
  const rules = RULES[ecosystem.purlType];
  if (!rules) return [];
  const { packages } = await ecosystem.readProject(source);
  const needed = await neededByOthers(ecosystem, source, packages);
  const suspects = packages
    .filter(({ manifest }) => !isAside(manifest) && !/(?:^|\/)demos?\//.test(manifest))
    .flatMap((owner) =>
      owner.dependencies
        .filter(({ name, scope }) => rules.scopes.includes(scope) && !rules.implicit?.test(name))
        .filter(
          ({ name }) =>
            !needed.has(name) &&
            !mayBeRun(name, owner) &&
            !servesGeneratedCode(name, owner) &&
            !isPassedOn(name, owner, packages),
        )
        .map(({ name, alias = name, source: manifest = owner.manifest }) => ({
          ecosystem: owner.ecosystem,
          name,
          manifest,
          owner,
          pattern: patternOf(rules.spellingsOf(alias, owner)),
          others: packages
            .filter((other) => other.path !== '.' && declares(other, name))
            .map(({ path }) => path),
        })),
    );
  return uniqueBy(suspects, ({ manifest, name }) => `${manifest} ${name}`);
}

/** A package that another one pulls in may be declared as its peer, or to set its version or features. */
async function neededByOthers(
  { lockfiles, purlType }: Ecosystem,
  source: Source,
  packages: readonly Package[],
): Promise<Set<string>> {
  const names = new Set<string>();
  for (const format of purlType === 'golang' ? [] : lockfiles) {
    for (const path of source.matching(format.files).filter((one) => !isAside(one))) {
      const lock = await source.guard(path, () => format.read(source, path, packages));
      const ids = new Set(lock?.packages.flatMap(({ dependsOn }) => dependsOn));
      for (const { id, name } of lock?.packages ?? []) if (ids.has(id)) names.add(name);
    }
  }
  return names;
}

/** A package's program is often named by a part of its name, as `@playwright/test` has `playwright`. */
function mayBeRun(name: string, { commands }: Package): boolean {
  const programs = commands.flatMap(({ runs = '' }) => runs.match(/(?<=^|[;&|] ?)[\w-]+/g) ?? []);
  return name.split(/[@/-]/).some((part) => programs.includes(part));
}

/** What a generator or a macro writes may need the library that goes with it, as `prost-build` needs `prost`. */
function servesGeneratedCode(name: string, { dependencies }: Package): boolean {
  const generators = dependencies.filter(
    (one) =>
      one.name !== name && (one.scope === 'build' || /[-_](?:derive|macros?)$/.test(one.name)),
  );
  return generators.some((one) =>
    one.name.split(/[-_]/).some((word) => name.split(/[-_]/).includes(word)),
  );
}

/** A crate's library may have a part of its name, as `tiny-bip39` has `bip39`. */
function crateNamesOf(name: string, owner: Package): string[] {
  const parts = [name.replace(/^\w+?[-_]/, ''), name.replace(/[-_][^-_]+$/, '')];
  const free = parts.filter((part) => !declares(owner, part));
  return [name, name.replaceAll('-', ''), ...free.map((part) => `${part}::`)];
}

/** A package that bundles others of the repository has to declare what those need. */
function isPassedOn(name: string, owner: Package, packages: readonly Package[]): boolean {
  if (owner.ecosystem !== 'npm') return false;
  const reached = new Set([owner]);
  for (const { dependencies } of reached)
    for (const other of packages)
      if (dependencies.some(({ local }) => local === other.manifest)) reached.add(other);
  return [...reached]
    .slice(1)
    .some((other) => other.dependencies.some((one) => one.name === name && !one.local));
}

function declares({ dependencies }: Package, name: string): boolean {
  return dependencies.some((one) => one.name === name);
}

/** npm's packages are hoisted, so code outside a package may lean on what that one declares. */
function mayUse(path: string, { owner, others }: Suspect): boolean {
  if (isInside(owner.path, path)) return true;
  return owner.ecosystem === 'npm' && !others.some((folder) => isInside(folder, path));
}

function patternOf(spellings: readonly string[]): RegExp {
  const any = spellings.map((one) => one.replace(/[^\w-]/g, '\\$&').replace(/[-_]/g, '[-_.]'));
  return new RegExp(String.raw`(?<![\w-])(?:${any.join('|')})(?:(?<=:)|(?![\w-])).*`, 'gi');
}

/** At most 2. */
function linesWith(pattern: RegExp, text: string): number {
  pattern.lastIndex = 0;
  return pattern.test(text) ? 1 + Number(pattern.test(text)) : 0;
}

function isTelling(word: string): boolean {
  return !/^(?:py|python|django|flask)$/.test(word);
}
