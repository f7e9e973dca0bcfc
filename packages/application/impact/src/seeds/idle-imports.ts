import type { Seed } from '@codegenie/graph/reach';
import { textOf } from '../change/compare-files.ts';
import type { Change } from '../change/model.ts';

const IMPORTS = /^import\s*(?:\([^)]*\)|.*)/gm;
const IMPORT = /(?:([\w.]+)[ \t]+)?"([^"]+)"/g;

/** Go builds no file that has an import and does not use it, and so nothing that needs its package. */
export async function idleImportsOf({ files, before, after }: Change): Promise<Seed[]> {
  const seeds = [];
  for (const { path, from = path, status } of files) {
    if (!path.endsWith('.go') || (status !== 'modified' && status !== 'renamed')) continue;
    // A package's name need not be that of its folder, so one that never seemed to be used does not count.
    const [old, now] = [await textOf(before.tree, from), await textOf(after.tree, path)];
    const idle = namesImportedIn(now).find((name) => uses(old, name) && !uses(now, name));
    if (idle !== undefined)
      seeds.push({ id: path, cause: `it imports ${idle}, and no longer uses it` });
  }
  return seeds;
}

function namesImportedIn(text: string): string[] {
  const imports = (text.match(IMPORTS) ?? []).join('\n').replace(/^import/gm, '');
  return Array.from(
    imports.matchAll(IMPORT),
    ([, alias, path = '']) => alias ?? /\w*$/.exec(path.replace(/[./]v\d+$/, ''))?.[0] ?? '',
  ).filter((name) => /^[a-z]/i.test(name));
}

function uses(text: string, name: string): boolean {
  return new RegExp(`(?<![\\w./"])${name}\\.[A-Z]`).test(text.replace(/^[ \t]*\/\/.*/gm, ''));
}
