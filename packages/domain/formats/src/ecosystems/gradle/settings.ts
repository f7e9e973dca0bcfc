/* https://docs.gradle.org/current/dsl/org.gradle.api.initialization.Settings.html */
import { folderOf, nameOf, resolvePath } from '../../paths.ts';
import { pathFrom } from '../membership.ts';
import { blockOf, type Statement, stringsOf } from './script.ts';
import { isSymbol } from './tokens.ts';

export interface Include {
  /** Gradle's path for the project, such as `:core:data`. The root's is `:`. */
  readonly id: string;
  readonly name: string | undefined;
  readonly folder: string;
  readonly buildFileName?: string | undefined;
}

export interface Settings {
  /** The root project first. */
  readonly projects: readonly Include[];
  /** Folders. */
  readonly includedBuilds: readonly string[];
  /** Files by the name that scripts use. */
  readonly catalogs: ReadonlyMap<string, string>;
  /** Whether it names build scripts, which is nearly always done after their projects, in a loop. */
  readonly renamesScripts: boolean;
}

/** `path` is the settings script or, with no statements, the script of a build that has none. */
export function toSettings(statements: readonly Statement[], path: string): Settings {
  const root = folderOf(path);
  const calls = (name: string): Statement[] =>
    statements.filter(({ head }) => head === name || head === `settings.${name}`);
  const folders = calls('includeBuild').flatMap((call) => literalsOf(call).slice(0, 1));
  const [rootName] = calls('rootProject.name').flatMap(literalsOf);
  const included = [
    ...calls('include')
      .flatMap(literalsOf)
      .map((name) => includeOf(name, root)),
    ...calls('includeFlat')
      .flatMap(literalsOf)
      .map((name) => includeOf(name, resolvePath(root, '..'))),
  ];
  const projects = new Map(included.map((project) => [project.id, project]));
  for (const statement of calls('project')) {
    const [id = '', ...values] = literalsOf(statement);
    const project = projects.get(id);
    if (project) projects.set(id, { ...project, ...changeOf(statement, values, project) });
  }
  return {
    projects: [
      { id: ':', name: rootName ?? (root === '.' ? undefined : nameOf(root)), folder: root },
      ...projects.values(),
    ],
    includedBuilds: folders.map((folder) => pathFrom(path, folder)),
    catalogs: new Map([
      ['libs', resolvePath(root, 'gradle/libs.versions.toml')],
      ...calls('from').flatMap(catalogOf),
    ]),
    renamesScripts: statements.some(({ tokens }) =>
      tokens.some(({ text }) => text.endsWith('buildFileName')),
    ),
  };
}

function includeOf(reference: string, root: string): Include {
  const names = reference.split(':').filter(Boolean);
  return {
    id: `:${names.join(':')}`,
    name: names.at(-1),
    folder: resolvePath(root, names.join('/')),
  };
}

/** From `project(':a').projectDir = file('b')` and its like. */
function changeOf(
  statement: Statement,
  values: readonly string[],
  { id }: Include,
): Partial<Include> {
  const value = values.at(-1);
  const property = statement.tokens.find(({ kind }, index) => index > 0 && kind === 'word')?.text;
  if (!value) return {};
  if (property === 'projectDir') return { folder: pathFrom(statement.path, values.join('/')) };
  if (property === 'name') return { name: value, id: id.replace(/[^:]*$/, () => value) };
  return property === 'buildFileName' ? { buildFileName: value } : {};
}

/** From `create("name") { from(files("path")) }`, or Groovy's `name { … }`. */
function catalogOf(statement: Statement): [string, string][] {
  const block = statement.within.at(-1);
  const [file] = literalsOf(statement);
  if (!block || !file || !blockOf(statement).includes('versionCatalogs')) return [];
  return [[stringsOf(block)[0] ?? block.head, pathFrom(statement.path, file)]];
}

/** A statement's strings, with paths from the root made relative. None if it computes any. */
function literalsOf(statement: Statement): string[] {
  if (statement.tokens.some((token) => isSymbol(token, '+'))) return [];
  const strings = stringsOf(statement).map((text) =>
    text.replace(/^\$\{?(?:root|settings)Dir\}?\//, ''),
  );
  return strings.some((text) => text.includes('$')) ? [] : strings;
}
