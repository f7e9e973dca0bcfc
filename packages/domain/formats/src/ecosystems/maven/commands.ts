import { unique, uniqueBy } from '@codegenie/contracts';
import { type Command, commandLine, type Purpose } from '../../command.ts';
import { folderOf, nameOf, relativePath } from '../../paths.ts';
import { at, text } from '../../syntax/fields.ts';
import type { Model } from './model.ts';
import { pluginsOf } from './plugins.ts';
import { type Member, withModules } from './reactor.ts';

/** Goals that work from the command line with the plugin's own configuration. */
const GOALS = new Map<string, readonly (readonly [Purpose, string])[]>([
  ['spring-boot-maven-plugin', [['run', 'spring-boot:run']]],
  ['quarkus-maven-plugin', [['run', 'quarkus:dev']]],
  [
    'spotless-maven-plugin',
    [
      ['lint', 'spotless:check'],
      ['format', 'spotless:apply'],
    ],
  ],
  [
    'spring-javaformat-maven-plugin',
    [
      ['lint', 'spring-javaformat:validate'],
      ['format', 'spring-javaformat:apply'],
    ],
  ],
]);

/** `needsOf` gives the files of the projects that must be in the same run as one. */
export function commandsOf(
  model: Model,
  program: string,
  needsOf: (path: string) => readonly string[],
): Command[] {
  const source = model.pom.path;
  const file = nameOf(source) === 'pom.xml' ? [] : ['-f', nameOf(source)];
  const reactor = reactorOptions(model, needsOf);
  const alone = (goal: string): string => `${program} ${commandLine(...file, goal)}`;
  const together = (...words: string[]): string =>
    `${program} ${commandLine(...(reactor ?? file), ...words)}`;
  // `-am` would start the siblings too, so they are installed first.
  const run = (goal: string): string =>
    reactor ? `${together('install', '-DskipTests')} && ${alone(goal)}` : alone(goal);

  const goals = uniqueBy(pluginsOf(model), ({ name }) => name).flatMap((plugin) =>
    (GOALS.get(plugin.name.split(':')[1] ?? '') ?? [])
      .filter(([purpose]) => purpose !== 'run' || hasCode(model))
      .map(([purpose, goal]) => ({
        purpose,
        command: purpose === 'run' ? run(goal) : alone(goal),
        source: plugin.source,
      })),
  );
  return [
    { purpose: 'build', command: together('package'), source },
    { purpose: 'test', command: together('test'), source },
    ...goals,
  ];
}

export function hasCode({ pom }: Member): boolean {
  return at(pom.project, 'packaging') !== 'pom';
}

/** Undefined if the project and its modules need nothing else of their reactor. */
function reactorOptions(
  model: Model,
  needsOf: (path: string) => readonly string[],
): string[] | undefined {
  const built = withModules(model).filter(
    ({ profiles }) => profiles.length === model.profiles.length,
  );
  const paths = new Set(built.map(({ pom }) => pom.path));
  const isSelfContained = [...paths].flatMap(needsOf).every((path) => paths.has(path));
  if (isSelfContained || model.root === model.pom.path) return undefined;
  // Maven 3 does not select a project's modules along with it.
  const selected = built.map(({ pom }) => `:${text(at(pom.project, 'artifactId'))}`);
  const profiles = model.profiles.length > 0 ? ['-P', unique(model.profiles).join(',')] : [];
  const root = relativePath(folderOf(model.pom.path), model.root);
  return ['-f', root, ...profiles, '-pl', selected.join(','), '-am'];
}
