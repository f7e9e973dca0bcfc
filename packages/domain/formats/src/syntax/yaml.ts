import { lazy } from '@codegenie/contracts';
import type { YAMLException } from 'js-yaml';
import { FormatError } from './format-error.ts';
import { MAX_DEPTH, MAX_VALUES, tooDeep, withinLimits } from './limits.ts';

/** A judgment: hundreds of tries for a file that a person wrote, in a fraction of a second. */
const MAX_REPARSED_CHARACTERS = 4_000_000;

const listTags = new WeakMap<object, string>();

const library = lazy(async () => {
  const { FAILSAFE_SCHEMA, YAMLException, loadAll, mapTag, mergeTag, nullCoreTag, seqTag, strTag } =
    await import('js-yaml');
  // Tools add tags of their own, such as GitLab's `!reference`. The value under one is kept.
  const anyTag = { tagName: '!', matchByTagPrefix: true };
  const schema = FAILSAFE_SCHEMA.withTags(
    mergeTag,
    nullCoreTag,
    { ...strTag, ...anyTag },
    { ...seqTag, ...anyTag, create: taggedList },
    { ...mapTag, ...anyTag },
    ['bool', 'int', 'float'].map((type) => ({ ...strTag, tagName: `tag:yaml.org,2002:${type}` })),
  );
  const options = { schema, json: true, maxDepth: MAX_DEPTH, maxTotalMergeKeys: MAX_VALUES };
  return { load: (text: string) => loadAll(text, options), YAMLException };
});

function taggedList(tag: string): unknown[] {
  const items: unknown[] = [];
  listTags.set(items, tag);
  return items;
}

/** Whether a parsed value is a list that was written under this tag. */
export function hasTag(value: unknown, tag: string): value is unknown[] {
  return Array.isArray(value) && listTags.get(value) === tag;
}

/**
 * Every document of a YAML file, with anchors and merge keys resolved. Scalars other than null stay
 * text, since `3.10` is a version and not the number 3.1.
 */
export async function parseYamlDocuments(text: string): Promise<unknown[]> {
  const { load, YAMLException } = await library();
  try {
    const documents = loadLeniently(text, load);
    // Only an alias can make the tree deeper or larger than its text.
    return /(?:^|[\s[{,])&[^\s&]/.test(text) ? withinLimits(documents) : documents;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark && error.mark.line + 1;
    if (error.reason.includes('maxDepth')) throw tooDeep(line);
    // What follows these marks quotes the file.
    const [cause] = error.reason.split(/ "| !<|: /);
    throw new FormatError(`invalid YAML: ${cause}`, line);
  }
}

/**
 * The specification wants the later lines of a `[…]` list or a quoted text indented, but Compose,
 * Kubernetes and GitHub do not. There indentation has no meaning, so such a line is moved over.
 */
function loadLeniently(text: string, load: (text: string) => unknown[]): unknown[] {
  let firstError: unknown;
  let current = text;
  for (let parsed = 0; parsed <= MAX_REPARSED_CHARACTERS; parsed += current.length) {
    try {
      return load(current);
    } catch (error) {
      firstError ??= error;
      const { reason, mark } = error as YAMLException;
      if (reason !== 'deficient indentation' || !mark) break;
      const start = current.lastIndexOf('\n', mark.position - 1) + 1;
      current = current.slice(0, start) + ' '.repeat(MAX_DEPTH) + current.slice(start);
    }
  }
  throw firstError;
}

/** The first document of a YAML file. */
export async function parseYaml(text: string): Promise<unknown> {
  return (await parseYamlDocuments(text))[0];
}

/**
 * The documents of a large generated file, less the lines that match `unread`. Dropping what nothing
 * reads halves the time for a lockfile.
 */
export function parseYamlWithout(text: string, unread: RegExp): Promise<unknown[]> {
  // Only the whole text gives an error its true line.
  return parseYamlDocuments(text.replace(unread, '')).catch(() => parseYamlDocuments(text));
}
