import { groupBy } from '@codegenie/contracts';
import {
  at,
  FormatError,
  isComment,
  parseCargoToml,
  parseGoMod,
  parseJustfile,
  parseMakefile,
  parsePackageJson,
  parseScript,
  parseTaskfile,
  parseXml,
  type Runner,
  type Task,
  text,
  toSettings,
} from '@codegenie/formats/projects';
import type { PythonManifest } from '@codegenie/formats/python';
import type { Declared, DeclaredCommand, DeclaredPackage } from './declared.ts';
import type { Format } from './format-names.ts';

/** The parsers only copy the path into what they return, so each is given its format's name. */
type Reader = (content: string, path: string) => Declared | Promise<Declared>;

const python = () => import('@codegenie/formats/python');

export const READERS: Readonly<Record<Exclude<Format, 'workflow'>, Reader>> = {
  async 'package.json'(content, path) {
    const { name, description, scripts } = await parsePackageJson(content, path);
    const commands = [...scripts]
      .filter(([script]) => !isComment(script))
      .map(
        ([script, line]): DeclaredCommand => ({
          runner: 'npm',
          name: script,
          keys: ['scripts', script],
          body: [line],
          needs: [`pre${script}`, `post${script}`],
        }),
      );
    return { package: packageOf(name, description, 'name'), commands };
  },
  async 'pyproject.toml'(content, path) {
    const table = /^\[project\]/m.test(content) ? 'project' : 'poetry';
    return fromPython(await (await python()).parsePyproject(content, path), table, 'scripts');
  },
  'setup.cfg': async (content, path) =>
    fromPython((await python()).parseSetupCfg(content, path), 'metadata', 'console_scripts'),
  async 'Cargo.toml'(content, path) {
    const { crate } = await parseCargoToml(content, path);
    return onlyPackage(crate?.name, crate?.fields.get('description'), 'package', 'name');
  },
  'go.mod': (content, path) => onlyPackage(parseGoMod(content, path)?.module, undefined, 'module'),
  async 'pom.xml'(content) {
    const pom = at(await parseXml(content), 'project');
    if (pom === undefined) throw new FormatError('not a Maven project');
    return onlyPackage(text(at(pom, 'artifactId')), text(at(pom, 'description')), 'artifactId');
  },
  'settings.gradle': fromGradleSettings,
  'settings.gradle.kts': fromGradleSettings,
  make(content, path) {
    const isOneShell = /^\.ONESHELL *:/m.test(content);
    return fromTasks('make', parseMakefile(content, path).tasks, (body) =>
      (isOneShell ? [body.join('\n')] : body).map(asShellSeesIt),
    );
  },
  just: (content, path) => fromTasks('just', parseJustfile(content, path).tasks, recipeScripts),
  task: async (content, path) => fromTasks('task', (await parseTaskfile(content, path)).tasks),
};

function packageOf(
  name: string | undefined,
  description: string | undefined,
  ...keys: readonly string[]
): DeclaredPackage | undefined {
  return name ? { name, description, keys } : undefined;
}

function onlyPackage(...parts: Parameters<typeof packageOf>): Declared {
  return { package: packageOf(...parts), commands: [] };
}

/** Only the root project: no other has its name in a file of its own folder. */
function fromGradleSettings(content: string, path: string): Declared {
  const [root] = toSettings(parseScript(content, path), path).projects;
  return onlyPackage(root?.name, undefined, 'rootProject.name');
}

function fromPython(manifest: PythonManifest, nameTable: string, scriptsTable: string): Declared {
  const entries = (manifest.scripts ?? []).map(
    ({ name, target }): DeclaredCommand => ({
      runner: 'entry',
      name,
      keys: [scriptsTable, name],
      body: [target],
    }),
  );
  const tasks = (manifest.tasks ?? []).flatMap((task): DeclaredCommand[] => {
    const { runner, environment, name, runs, folder } = task;
    if (runner === 'pipenv') return [];
    const prefix = environment ? `${environment}:` : '';
    const table = runner === 'hatch' ? [environment ?? 'default', 'scripts'] : [];
    return [
      {
        runner,
        name: prefix + name,
        keys: [runner, ...table, name],
        body: runs ? [runs] : [],
        needs: runner === 'pdm' ? [`pre_${name}`, `post_${name}`] : [],
        folder,
        siblingPrefix: task.callsTasks ? prefix : undefined,
      },
    ];
  });
  return {
    package: packageOf(manifest.name, manifest.description, nameTable, 'name'),
    commands: [...entries, ...tasks],
  };
}

/** A recipe that is defined once for each platform is one command. */
function fromTasks(
  runner: Runner,
  tasks: readonly Task[],
  scriptsOf?: (body: readonly string[]) => readonly string[],
): Declared {
  const commands = [...groupBy(tasks, ({ name }) => name)].map(([name, definitions]) => ({
    runner,
    name,
    keys: runner === 'task' ? ['tasks', name] : [name],
    body: definitions.flatMap(({ body }) => body),
    scripts: scriptsOf && definitions.flatMap(({ body }) => scriptsOf(body)),
    needs: definitions.flatMap(({ needs = [] }) => needs),
    folder: definitions[0].folder,
  }));
  return { commands };
}

function asShellSeesIt(recipe: string): string {
  return recipe.replace(/\$[({]MAKE[)}]/g, 'make').replace(/\$[({]CURDIR[)}]\//g, './');
}

/** A recipe of just that starts with `#!` is one script, which may be in any language. */
function recipeScripts(body: readonly string[]): readonly string[] {
  const [first = ''] = body;
  if (!first.startsWith('#!')) return body.join('\n').replaceAll('\\\n', ' ').split('\n');
  return /\b(?:ba|z)?sh\b/.test(first) ? [body.join('\n')] : [];
}
