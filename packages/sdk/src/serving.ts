import { basename, dirname } from 'node:path';
import { mergeConfig } from '@codegenie/config';
import type { Content } from '@codegenie/contracts';
import { createProcesses } from '@codegenie/exec';
import { openStore } from '@codegenie/store';
import { findRoot, resolveRoot } from '@codegenie/workspace';
import { confine, rootAround } from '@codegenie/workspace/allowed-roots';
import type { UseCaseOf } from './create-codegenie.ts';
import type { CodegenieOptions } from './options.ts';
import { type Method, useCases } from './use-cases.ts';

/* What an app needs that serves other programs. It is not part of the published package. */

export { CodegenieError, lazy, parseInput, recordIn, whenAborted } from '@codegenie/contracts';
export { folderOfFinding, inSnakeCase } from '@codegenie/findings';

/** Refuses wrong settings before any work. The error calls them by `source`. */
export function checkSettings(source: string, values: unknown): void {
  mergeConfig([{ source, values }], () => {});
}

/** The schemas of a method's input fields. */
export async function fieldsOf<Name extends Method>(
  method: Name,
): Promise<UseCaseOf<Name>['input']['shape']> {
  return (await useCases[method].load()).input.shape;
}

/** The folders in which a client may name paths. */
export interface Access {
  readonly root: string;
  /** The real path. Fails with `outside_roots`. */
  resolve(named: string, signal: AbortSignal): Promise<string>;
  /** These take what `resolve` has given. */
  rootAround(folder: string): string;
  read(path: string): string | undefined;
  write(path: string, content: Content): void;
}

export function openAccess(
  { root: given, env = process.env }: CodegenieOptions,
  others: readonly string[],
): Access {
  const root = given === undefined ? findRoot(process.cwd()) : resolveRoot(given);
  const roots = [root, ...others.map(resolveRoot)];
  const around = (path: string) =>
    openStore({ base: dirname(path), folder: '.', ignoresItself: false });
  return {
    root,
    resolve: (named, signal) =>
      confine(named, roots, { root, signal, processes: createProcesses({ root, env }) }),
    rootAround: (folder) => rootAround(folder, roots),
    read: (path) => around(path).read(basename(path)),
    write: (path, content) => around(path).write(basename(path), content),
  };
}
