import { FormatError } from '../../../syntax/format-error.ts';

export interface ClassicEntry {
  /** Each `name@range` that resolves to this entry. */
  readonly descriptors: readonly string[];
  readonly fields: Map<string, string>;
  /** As descriptors. */
  readonly dependencies: string[];
}

const DEPENDENCY_SECTIONS = new Set(['dependencies', 'optionalDependencies']);

const WORD = /"((?:[^"\\]|\\.)*)"?|[^\s,"]+/g;

/**
 * Read by hand, since the format is not YAML, and Yarn's own parser for it, `@yarnpkg/lockfile`,
 * has had no release since 2018 and carries much of Yarn with it.
 */
export function parseClassicEntries(content: string): ClassicEntry[] {
  const entries: ClassicEntry[] = [];
  let section = '';
  for (const [index, line] of content.split('\n').entries()) {
    const body = line.trim();
    if (body === '' || body.startsWith('#')) continue;
    const indent = line.length - line.trimStart().length;
    const words = wordsOf(body.replace(/:$/, ''));
    const [key = '', value = ''] = words;
    const entry = entries.at(-1);
    if (indent === 0 && body.endsWith(':')) {
      entries.push({ descriptors: words, fields: new Map(), dependencies: [] });
    } else if (indent === 0 || !entry) {
      throw new FormatError('invalid yarn.lock: expected the heading of an entry', index + 1);
    } else if (indent <= 2) {
      section = key;
      entry.fields.set(key, value);
    } else if (DEPENDENCY_SECTIONS.has(section)) {
      entry.dependencies.push(`${key}@${value}`);
    }
  }
  return entries;
}

function wordsOf(line: string): string[] {
  return Array.from(line.matchAll(WORD), ([bare, quoted]) => quoted ?? bare);
}
