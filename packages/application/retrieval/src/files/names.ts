import type { RepoSnapshot } from '@codegenie/contracts';
import { folderOf, nameOf } from '@codegenie/formats/paths';

/** A judgment: above nearly all that people write. */
const MAX_TEXT_MEGABYTES = 1;

/** Lockfiles, bundles, maps and drawings, whose words would only be noise. */
const NOISE = /\.lock$|[.-]lock\.\w+$|(?:^|\/)go\.sum$|[.-]min\.\w+$|\.(?:map|svg|eps)$/;

/** These stand for their folder. */
const FOLDER_FILE = /^(?:index|__init__|mod|lib|main|README)$/;

/** The others are found by their names and their symbols alone. */
export function isReadWhole(path: string, tree: RepoSnapshot): boolean {
  return tree.info(path).size <= MAX_TEXT_MEGABYTES * 2 ** 20 && !NOISE.test(path);
}

/** What a file is called in a sentence. */
export function stemOf(path: string): string {
  const stem = nameOf(path).replace(/(?<=.)\.\w+$/, '');
  return FOLDER_FILE.test(stem) && path.includes('/') ? nameOf(folderOf(path)) : stem;
}

/* Beside a name's spelling, the exact field has a symbol's and a file's name as they are written. */

export const exactly = (name: string): string => `=${name}`;
export const asFileName = (name: string): string => `/${name}`;
