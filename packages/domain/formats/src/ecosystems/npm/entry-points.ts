import { isDefined } from '@codegenie/contracts';
import { resolvePath } from '../../paths.ts';
import { entries, text } from '../../syntax/fields.ts';
import type { EntryPoint } from '../package.ts';
import type { PackageJson } from './package-json.ts';

/** The conditions under which Node loads a package, with no flag. */
const NODE_CONDITIONS = new Set(['node', 'import', 'require', 'module-sync', 'default']);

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
  if (!main) return bins;
  const kind = isStarted(main, manifest) ? 'main' : 'library';
  return [...bins, { kind, target: resolvePath(folder, main), source }];
}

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

/** Whether the `start` script runs the file, which makes it a program and not a library. */
function isStarted(file: string, { scripts }: PackageJson): boolean {
  const [program, ...words] = scripts.get('start')?.split(/\s+/) ?? [];
  if ((program === 'node' || program === 'electron') && words.includes('.')) return true;
  const wanted = resolvePath('.', file);
  return words.some((word) => resolvePath('.', word) === wanted);
}
