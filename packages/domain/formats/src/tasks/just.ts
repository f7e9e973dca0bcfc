// https://just.systems/man/en/
// Read by hand, since the only parser is the one inside just.
import { JUSTFILES } from './file-names.ts';
import { type Include, inAnyFolder, readTaskSets, type TaskFile } from './includes.ts';
import type { Task, TaskRunner } from './runner.ts';

/** An unindented line, with all that its strings and continuations span, and the lines under it. */
const STRING = /'''.*?'''|""".*?"""|```.*?```|'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`/.source;
const HEAD = `(?:#[^\\n]*|${STRING}|\\\\\\n|[^\\n])+`;
const ITEM = new RegExp(`^(?=\\S)(${HEAD})((?:\\n(?:[ \\t][^\\n]*|(?=\\n)))*)`, 'gms');
const STRINGS = new RegExp(STRING, 'gs');

const RECIPE = /^@?([A-Za-z_][\w-]*)(?![\w-])([^:#]*):(?!=)/;
const FOLDER_SETTING = /^set +working-directory *:= *['"]([^'"\n]*)/m;
const FOLDER_ATTRIBUTE = /\bworking-directory *[:(] *['"]([^'"]*)/;
const IMPORT = /^import\?? +['"]([^'"]+)/;
const MODULE = /^mod\?? +([\w-]+)(?: +['"]([^'"]+)['"])? *(?:#|$)/;

export const just: TaskRunner = {
  invocation: ['just'],
  files: [...inAnyFolder(JUSTFILES), '**/*.just'],
  read: (source) => readTaskSets(source, { names: JUSTFILES, parse: parseJustfile }),
};

export function parseJustfile(content: string, source: string): TaskFile {
  const tasks: Task[] = [];
  const includes: Include[] = [];
  const usualFolder = FOLDER_SETTING.exec(content)?.[1];
  let folder = usualFolder;
  let isPrivate = false;
  for (const [, head = '', body = ''] of content.matchAll(ITEM)) {
    const bare = head.replace(STRINGS, "''");
    if (/^[[#]/.test(head)) {
      isPrivate ||= /^\[[^#]*\bprivate\b/.test(bare);
      if (head.startsWith('[')) folder = folderFrom(head, folder);
      continue;
    }
    const name = runnableRecipe(bare);
    const include = includeOf(head);
    if (name && !isPrivate) {
      tasks.push({ name, body: commandsIn(body), needs: dependenciesIn(bare), folder, source });
    }
    if (include && !isPrivate) includes.push(include);
    isPrivate = false;
    folder = usualFolder;
  }
  return { tasks, includes };
}

/** The name of a public recipe that needs no argument. Required parameters come first. */
function runnableRecipe(head: string): string | undefined {
  const [, name, parameters = ''] = RECIPE.exec(head) ?? [];
  const needsArgument = /^[\s\\]+\+?\$?[\w-]+(?![\w-]|\s*=)/.test(parameters);
  return needsArgument || name?.startsWith('_') ? undefined : name;
}

/** Each is a name, or a name and its arguments in parentheses. */
function dependenciesIn(head: string): string[] {
  const [listed = ''] = head.replace(RECIPE, '').split('#');
  return [...listed.matchAll(/\( *([\w:-]+)[^)]*|([\w:-]+)/g)].map(
    ([, called, plain]) => called ?? plain ?? '',
  );
}

/** With `no-cd`, a recipe runs wherever its caller is. */
function folderFrom(attributes: string, usual: string | undefined): string | undefined {
  if (/\bno-cd\b/.test(attributes)) return '$PWD';
  const own = FOLDER_ATTRIBUTE.exec(attributes)?.[1];
  return own && usual && !own.startsWith('/') ? `${usual}/${own}` : (own ?? usual);
}

function includeOf(head: string): Include | undefined {
  const imported = IMPORT.exec(head)?.[1];
  if (imported) return { candidates: [imported], prefix: '' };
  const [, name, path] = MODULE.exec(head) ?? [];
  if (!name) return undefined;
  const inFolder = ['mod.just', ...JUSTFILES].map((file) => `${path ?? name}/${file}`);
  return { candidates: [path ?? `${name}.just`, ...inFolder], prefix: `${name}::` };
}

function commandsIn(body: string): string[] {
  return body
    .split('\n')
    .map((line) => line.trim().replace(/^[@-]+/, ''))
    .filter((line) => line !== '' && !/^#(?!!)/.test(line));
}
