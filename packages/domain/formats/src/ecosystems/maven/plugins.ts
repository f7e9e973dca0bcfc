import { uniqueBy } from '@codegenie/contracts';
import { at, entries, list, texts } from '../../syntax/fields.ts';
import { mainClass } from '../jvm/main-class.ts';
import type { EntryPoint, Tool } from '../package.ts';
import { versionText } from '../version-text.ts';
import { artifactOf, type Model } from './model.ts';
import { itemsOf } from './pom.ts';

export interface Plugin {
  readonly name: string;
  readonly element: unknown;
  readonly source: string;
}

const DEFAULT_GROUP = 'org.apache.maven.plugins';
const COMPILER = `${DEFAULT_GROUP}:maven-compiler-plugin`;
const EXEC = 'org.codehaus.mojo:exec-maven-plugin';

/** The plugins that the build runs, the project's own first. */
export function pluginsOf(model: Model): Plugin[] {
  return declared(model, 'build');
}

/** The release of Java that the main code is compiled for. */
export function javaRuntime(model: Model): Tool[] {
  const compilers = [...pluginsOf(model), ...declared(model, 'build', 'pluginManagement')].filter(
    ({ name }) => name === COMPILER,
  );
  const configured = (option: string): Setting[] =>
    compilers.flatMap(({ element, source }) =>
      mainConfigurations(element).map((configuration) => ({
        value: at(configuration, option),
        source,
      })),
    );
  const settings = [
    ...['release', 'target', 'source'].flatMap((option) => [
      ...configured(option),
      ...property(model, `maven.compiler.${option}`),
    ]),
    // Spring Boot's parent hands this one to the compiler.
    ...property(model, 'java.version'),
  ];
  return settings
    .map(({ value, source }) => ({
      name: 'java',
      version: versionText(model.resolve(value)),
      source,
    }))
    .filter(({ version }) => version)
    .slice(0, 1);
}

export function mainClassesOf(model: Model): EntryPoint[] {
  const settings = [
    ...property(model, 'start-class'),
    ...property(model, 'exec.mainClass'),
    ...pluginsOf(model)
      .filter(({ source }) => source === model.pom.path)
      .flatMap((plugin) =>
        mainClassesIn(productSettings(plugin)).map((value) => ({ value, source: plugin.source })),
      ),
  ];
  const entryPoints = settings.flatMap(({ value, source }) =>
    mainClass(model.resolve(value), source),
  );
  return uniqueBy(entryPoints, ({ target }) => target);
}

interface Setting {
  readonly value: unknown;
  readonly source: string;
}

function property(model: Model, name: string): Setting[] {
  const pom = model.lineage.find(({ properties }) => properties.has(name));
  return pom ? [{ value: pom.properties.get(name), source: pom.path }] : [];
}

function declared(model: Model, ...keys: readonly string[]): Plugin[] {
  return model.lineage.flatMap((pom) =>
    itemsOf(pom, ...keys, 'plugins', 'plugin')
      .filter((element) => pom === model.pom || at(element, 'inherited') !== 'false')
      .flatMap((element) => {
        const name = artifactOf(model, element, DEFAULT_GROUP)?.name;
        return name ? [{ name, element, source: pom.path }] : [];
      }),
  );
}

/** In falling precedence. A build may replace the default execution with ones of its own. */
function mainConfigurations(plugin: unknown): unknown[] {
  const executions = list(at(plugin, 'executions', 'execution'));
  const main = executions.filter((execution) => at(execution, 'id') === 'default-compile');
  const replacing = main.some((execution) => at(execution, 'phase') === 'none')
    ? executions.filter((execution) => texts(at(execution, 'goals', 'goal')).includes('compile'))
    : [];
  return [...main, plugin, ...replacing].map((element) => at(element, 'configuration'));
}

/** What the exec plugin runs in an execution is a step of the build, and not the product. */
function productSettings({ name, element }: Plugin): unknown {
  return name === EXEC ? at(element, 'configuration') : element;
}

/** Each plugin that packages or runs a program nests this element at a depth of its own. */
function mainClassesIn(element: unknown): unknown[] {
  return list(element)
    .flatMap(entries)
    .flatMap(([name, value]) => (/^main-?class$/i.test(name) ? [value] : mainClassesIn(value)));
}
