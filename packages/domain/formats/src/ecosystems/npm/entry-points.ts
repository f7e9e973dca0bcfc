import { isDefined, uniqueBy } from '@codegenie/contracts';
import { resolvePath } from '../../paths.ts';
import { entries, text } from '../../syntax/fields.ts';
import type { EntryPointFinder } from '../ecosystem.ts';
import type { EntryPoint } from '../package.ts';
import type { PackageJson } from './package-json.ts';

/** The conditions under which Node loads a package, with no flag. */
const NODE_CONDITIONS = new Set(['node', 'import', 'require', 'module-sync', 'default']);

const RUNTIMES = new Set(['node', 'nodemon', 'tsx', 'ts-node', 'bun', 'electron']);

export function entryPointsOf(manifest: PackageJson): EntryPoint[] {
  const { folder, path: source } = manifest;
  const bins = [...manifest.bin].map(
    ([name, file]): EntryPoint => ({
      kind: 'bin',
      name,
      target: resolvePath(folder, file),
      source,
    }),
  );
  const main = mainFileOf(manifest);
  const started = startedFileOf(manifest);
  const targets = uniqueBy(
    [
      { kind: 'main' as const, file: started === '.' ? main : started },
      { kind: 'library' as const, file: main },
    ].flatMap(({ kind, file }) =>
      file ? { kind, target: resolvePath(folder, file), source } : [],
    ),
    ({ target }) => target,
  );
  return [...bins, ...targets];
}

/** Where a manifest names no file, Node loads `index.js` and npm starts `server.js`. */
export const defaultFiles: EntryPointFinder = {
  files: ['**/index.js', '**/server.js'],
  async find(_, { path, name, entryPoints, commands }, files) {
    const found = (kind: EntryPoint['kind'], file: string, command?: string): EntryPoint[] => {
      const target = resolvePath(path, file);
      return files.includes(target) ? [{ kind, target, command, source: target }] : [];
    };
    const isStarted = commands.some(({ purpose }) => purpose === 'run');
    return [
      ...(isStarted ? [] : found('main', 'server.js', 'node server.js')),
      ...(name && entryPoints.length === 0 ? found('library', 'index.js') : []),
    ];
  },
};

/** `exports`, where it is present, hides `main`. */
function mainFileOf({ exports, main, module }: PackageJson): string | undefined {
  return exports ? targetOf(exports.get('.')) : (main ?? module);
}

function targetOf(target: unknown): string | undefined {
  const choices = Array.isArray(target)
    ? target
    : entries(target).flatMap(([condition, next]) =>
        NODE_CONDITIONS.has(condition) ? [next] : [],
      );
  return text(target) ?? choices.map(targetOf).find(isDefined);
}

/** The file that the `start` script hands to a runtime, or `.` for the package's own main file. */
function startedFileOf({ scripts }: PackageJson): string | undefined {
  const words = (scripts.get('start') ?? '').split('&&').at(-1)?.split(/\s+/) ?? [];
  const runtime = words.findIndex((word) => RUNTIMES.has(word));
  if (runtime === -1) return undefined;
  // The last, since a flag may name a file to load first.
  return words.slice(runtime + 1).findLast((word) => /^\.$|^[\w./-]+\.[cm]?[jt]s$/.test(word));
}
