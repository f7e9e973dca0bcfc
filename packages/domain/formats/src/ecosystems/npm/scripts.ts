import type { Command } from '../../command.ts';
import { taskCommands } from '../../named-task.ts';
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
export const PLACEHOLDER = /^echo ["']?Error: no test specified/;

/** Always through `run`: `bun test` and `pnpm deploy` are built-in commands, not the scripts. */
export function scriptCommands({ scripts, path }: PackageJson, manager: string): Command[] {
  return taskCommands(
    [...scripts]
      .filter(
        ([name, body]) => !isHook(name, scripts) && !isComment(name) && !PLACEHOLDER.test(body),
      )
      .map(([name, runs]) => ({ name, words: [manager, 'run', name], runs, source: path })),
  );
}

/**
 * How each manager runs a script in all the members that have it. Yarn's way depends on plugins.
 */
const IN_ALL_MEMBERS: Readonly<Record<string, (script: string) => string>> = {
  npm: (script) => `npm run ${script} --workspaces --if-present`,
  pnpm: (script) => `pnpm --recursive run ${script}`,
  bun: (script) => `bun run --filter '*' ${script}`,
};

/** For a workspace's root: the usual scripts that it lacks and its members have. */
export function memberCommands(
  root: PackageJson,
  members: readonly PackageJson[],
  manager: string,
): Command[] {
  return (['build', 'test', 'lint', 'typecheck'] as const).flatMap((purpose) => {
    const isNeeded =
      !root.scripts.has(purpose) && members.some(({ scripts }) => scripts.has(purpose));
    const command = isNeeded && IN_ALL_MEMBERS[manager]?.(purpose);
    return command ? { purpose, command, source: root.path } : [];
  });
}

function isHook(name: string, scripts: PackageJson['scripts']): boolean {
  const hooked = /^(?:pre|post)(.+)/.exec(name)?.[1] ?? '';
  return OTHER_HOOKS.has(name) || HOOKED_COMMANDS.has(hooked) || scripts.has(hooked);
}

/** JSON has no comments, so people write them, and dividing lines, as scripts. */
export function isComment(name: string): boolean {
  return /^(?:\/\/|[#-])/.test(name);
}
