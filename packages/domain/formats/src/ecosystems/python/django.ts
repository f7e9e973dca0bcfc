import { depthOf, relativePath } from '../../paths.ts';
import { placeOf } from '../../place.ts';
import type { Source } from '../../source.ts';

/** A judgment: the manage.py that Django generates is under 700 bytes. */
const SCRIPT_BYTES = 8192;

/** Those of the manage.py files that are Django's. Other frameworks use the name too. */
export async function djangoScripts(source: Source, paths: readonly string[]): Promise<string[]> {
  const scripts: string[] = [];
  for (const path of paths) {
    if (/\bdjango\b/i.test(await source.peek(path, SCRIPT_BYTES))) scripts.push(path);
  }
  return scripts;
}

/** Whether it manages the project in `folder`, and not a site kept there for tests or for show. */
export function isMainScript(folder: string, path: string): boolean {
  const relative = relativePath(folder, path);
  return depthOf(relative) <= 2 && !placeOf(relative) && !/^(?:test|demo)/.test(relative);
}
