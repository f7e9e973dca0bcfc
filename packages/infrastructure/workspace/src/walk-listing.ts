import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import type { Listing } from './git-listing.ts';
import { readOptionalText } from './read-file.ts';

/** One `.gitignore`, with the path of its folder ending in a slash. */
interface Rules {
  readonly prefix: string;
  readonly patterns: Ignore;
}

/** Lists a folder as git would, for when there is no git to ask. */
export function listByWalking(root: string): Listing {
  const paths: string[] = [];

  function walk(prefix: string, inherited: readonly Rules[]): void {
    const entries = entriesOf(join(root, prefix));
    if (!entries || (prefix && entries.some(({ name }) => name === '.git'))) {
      paths.push(prefix);
      return;
    }
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const rules = hasRules ? [rulesOf(root, prefix), ...inherited] : inherited;
    const children = entries
      .filter(({ name }) => name !== '.git')
      .map((entry) => prefix + entry.name + (entry.isDirectory() ? '/' : ''))
      .filter((path) => !isIgnored(path, rules));
    for (const path of children) {
      if (path.endsWith('/')) walk(path, rules);
      else paths.push(path);
    }
  }

  walk('', []);
  return { listedBy: 'walk', commit: null, paths };
}

function entriesOf(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return undefined;
  }
}

function rulesOf(root: string, prefix: string): Rules {
  const patterns = ignore({ ignoreCase: false, allowRelativePaths: true });
  try {
    patterns.add(readOptionalText(join(root, prefix, '.gitignore')) ?? '');
  } catch {
    // Like git, go on without rules that cannot be read.
  }
  return { prefix, patterns };
}

/** The nearest file with a word on the path decides. */
function isIgnored(path: string, rules: readonly Rules[]): boolean {
  for (const { prefix, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
