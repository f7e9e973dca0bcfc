import { type Command, commandLine, PURPOSES, purposeOf } from '../../command.ts';
import type { PackageJson } from './package-json.ts';

/** The package manager's own commands that run `pre` and `post` scripts. */
const HOOKED_COMMANDS = new Set([
  'install',
  'uninstall',
  'pack',
  'prepare',
  'publish',
  'version',
  'start',
  'stop',
  'restart',
  'test',
]);

const OTHER_HOOKS = new Set(['prepare', 'prepublishOnly']);

/** What `npm init` writes for `test`. */
const PLACEHOLDER = /^echo ["']?Error: no test specified/;

/** Always through `run`: `bun test` and `pnpm deploy` are built-in commands, not the scripts. */
export function scriptCommands({ scripts, path }: PackageJson, manager: string): Command[] {
  return [...scripts]
    .filter(([name, body]) => !isHook(name, scripts) && !isComment(name) && !PLACEHOLDER.test(body))
    .sort(([a], [b]) => purposeRank(a) - purposeRank(b) || qualifiers(a) - qualifiers(b))
    .map(([name, runs]) => ({
      purpose: purposeOf(name),
      command: commandLine(manager, 'run', name),
      runs,
      source: path,
    }));
}

function isHook(name: string, scripts: PackageJson['scripts']): boolean {
  const hooked = /^(?:pre|post)(.+)/.exec(name)?.[1] ?? '';
  return OTHER_HOOKS.has(name) || HOOKED_COMMANDS.has(hooked) || scripts.has(hooked);
}

/** JSON has no comments, so people write them, and dividing lines, as scripts. */
function isComment(name: string): boolean {
  return /^(?:\/\/|[#-])/.test(name);
}

function purposeRank(name: string): number {
  return PURPOSES.indexOf(purposeOf(name));
}

/** How far a name is from the plainest for its purpose: `test`, then `e2e`, then `test:watch`. */
function qualifiers(name: string): number {
  return name === purposeOf(name) ? 0 : name.split(/[-:_./ ]/).length;
}
