import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Every program that the product may start. Adding one takes a decision record. */
export const ALLOWED_PROGRAMS: readonly string[] = ['git'];

/** All that a child inherits. Credentials, agent sockets and `GIT_DIR` stay behind. */
const INHERITED = [
  'PATH',
  'HOME',
  'XDG_CONFIG_HOME',
  'LANG',
  'LC_ALL',
  'USERPROFILE',
  'SystemRoot',
];

export function childEnvironment(env: Environment): Environment {
  return Object.fromEntries(INHERITED.map((name) => [name, env[name]]));
}

/** Relative entries of `PATH` are passed over, or a repository could supply its own `git`. */
export function locate(program: string, env: Environment): string | undefined {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, file))
    .find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
