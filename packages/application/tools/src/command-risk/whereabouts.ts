import { basename, dirname, isAbsolute } from 'node:path';
import { type Ground, pathFrom, wayDown } from '../permissions/paths.ts';
import { isKnown } from './words.ts';

/* Where the paths in a command lead, from the folder in which it runs. */

type At = Ground & { readonly folder: string | undefined };

export function absolute(named: string, { folder }: At): string | undefined {
  const from = isAbsolute(named) ? '/' : folder;
  return from !== undefined && isKnown(named) ? pathFrom(from, named) : undefined;
}

function realPathOf(named: string, at: At): string | undefined {
  const path = absolute(named, at);
  return path && at.disk.realPath(path);
}

export function kindAt(named: string, at: At): ReturnType<Ground['disk']['kindOf']> {
  const path = absolute(named, at);
  return path === undefined ? undefined : at.disk.kindOf(path);
}

/** What is installed may be a link to a store, or to the user's checkout. */
export function isInProject(named: string, at: At): boolean {
  const [before = '', installed] = named.split(/(?:^|\/)(?:node_modules|\.?venv)\//);
  const isInstalled = installed !== undefined && !named.slice(before.length).includes('/../');
  const path = realPathOf(isInstalled ? `${before || (named[0] === '/' ? '/' : '.')}` : named, at);
  return path !== undefined && wayDown(at.places.root, path) !== undefined;
}

export function holdsHome(named: string, at: At): boolean {
  const path = realPathOf(named, at);
  return path !== undefined && wayDown(path, at.places.home) !== undefined;
}

/** The folder and those above it. */
export function foldersAround(at: At): string[] {
  const folders: string[] = [];
  for (let each = realPathOf('.', at); each && basename(each); each = dirname(each))
    folders.push(each);
  return folders;
}
