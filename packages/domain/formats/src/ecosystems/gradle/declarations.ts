import { unique, uniqueBy } from '@codegenie/contracts';
import { coordinates } from '../jvm/coordinates.ts';
import { mainClass } from '../jvm/main-class.ts';
import type { EntryPoint, Tool } from '../package.ts';
import { versionText } from '../version-text.ts';
import type { Build, GradleProject } from './builds.ts';
import type { Configuration } from './configuration.ts';
import { pluginOf } from './plugins.ts';
import { blockOf, type Statement } from './script.ts';
import { type Values, valuesOf } from './values.ts';

/** A project with what its scripts say of it. */
export interface Declared extends GradleProject {
  readonly build: Build;
  readonly statements: readonly Statement[];
  readonly values: Values;
  /** `group:name` or, where no group is declared, the name by which scripts know the project. */
  readonly fullName: string | undefined;
  readonly version: string | undefined;
  readonly description: string | undefined;
  readonly plugins: readonly string[];
}

/** The JDK that builds it, or else the release that it is built for. */
const JAVA_SETTINGS = [
  /(?:^|\.)(?:toolchain\.languageVersion|jvmToolchain(?:\.languageVersion)?)$/,
  /(?:^|\.)options\.release$/,
  /(?:^|\.)targetCompatibility$/,
  /(?:^|\.)sourceCompatibility$/,
];

const MAIN_CLASS = /(?:^|\.)mainClass(?:Name)?$/;
const APPLICATION_MAIN_CLASS = /^(?:application\.)?mainClass(?:Name)?$/;

export function declare(
  build: Build,
  project: GradleProject,
  configuration: Configuration,
): Declared {
  const { statements, inherited } = configuration;
  const shared = inherited.filter((statement) =>
    /(?:^|\.)ext\b|^extra\b|^val$/.test(settingOf(statement)),
  );
  const values = valuesOf([...shared, ...statements], project.properties, build.catalogs);
  const property = (name: string): string | undefined => {
    const statement = statements.find((one) => settingOf(one) === name);
    return statement ? values.assignedBy(statement) : project.properties.get(name);
  };
  const artifact = coordinates(property('group'), project.name);
  return {
    ...project,
    build,
    statements,
    values,
    fullName: artifact?.name ?? (project.id === ':' ? project.name : project.id),
    version: versionText(property('version')),
    description: property('description'),
    plugins: unique(statements.flatMap((statement) => pluginOf(statement, build.catalogs) ?? [])),
  };
}

export function javaRuntime({ statements, values }: Declared): Tool[] {
  const settings = statements.map((statement) => ({ statement, name: settingOf(statement) }));
  return JAVA_SETTINGS.flatMap((pattern) => settings.filter(({ name }) => pattern.test(name)))
    .map(({ statement }) => ({
      name: 'java',
      version: values.assignedBy(statement),
      source: statement.path,
    }))
    .filter(({ version }) => /^\d[\d.]*$/.test(version ?? ''))
    .slice(0, 1);
}

/** `run` is the command that starts the application's own main class. */
export function mainClassesOf(
  { statements, values }: Declared,
  run: string | undefined,
): EntryPoint[] {
  const entryPoints = statements.flatMap((statement) => {
    const setting = settingOf(statement);
    if (!MAIN_CLASS.test(setting)) return [];
    const isStarted = setsApplicationMain(statement) || setting.startsWith('springBoot.');
    return mainClass(values.assignedBy(statement), statement.path, isStarted ? run : undefined);
  });
  const startedFirst = entryPoints.sort((a, b) => Number(!a.command) - Number(!b.command));
  return uniqueBy(startedFirst, ({ target }) => target);
}

export function setsApplicationMain(statement: Statement): boolean {
  return APPLICATION_MAIN_CLASS.test(settingOf(statement));
}

/** The full name of what a statement sets, whether it is spelled with blocks or with dots. */
function settingOf(statement: Statement): string {
  const block = blockOf(statement);
  return `${block && `${block}.`}${statement.head}`.replace(/^project\.|\.set$/g, '');
}
