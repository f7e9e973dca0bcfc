// https://docs.gitlab.com/ci/yaml/yaml_optimization/
import { groupBy } from '@codegenie/contracts';
import { at, entries, type Fields, texts } from '../syntax/fields.ts';
import { FormatError } from '../syntax/format-error.ts';
import { hasTag } from '../syntax/yaml.ts';

/** A judgment: GitLab allows 11 levels of `extends`, 10 of `!reference` and 10 of nested lists. */
const MAX_LEVELS = 32;

/** A judgment: each job takes some hundreds, and a few references can stand for billions. */
const MAX_STEPS = 1_000_000;

/** The value under a top-level name and a chain of keys, with any nested lists flattened. */
export type Lookup = (name: string, ...keys: string[]) => unknown;

/**
 * Answers as if the files were merged and every `extends` and `!reference` resolved, but works out
 * only what is asked. A template from outside the repository adds nothing.
 */
export function lookupIn(configs: readonly Fields[]): Lookup {
  const definitions = groupBy(configs.flatMap(entries).reverse(), ([name]) => name);
  let steps = 0;

  const step = (level: number): void => {
    steps += 1;
    if (level > MAX_LEVELS) throw new FormatError('extends or !reference is circular or too deep');
    if (steps > MAX_STEPS) throw new FormatError('extends or !reference expands too far');
  };

  const written = (name: string, keys: readonly string[]): unknown =>
    definitions
      .get(name)
      ?.map(([, definition]) => at(definition, ...keys))
      .find((value) => value !== undefined);

  const find = ([name = '', ...keys]: readonly string[], level: number): unknown => {
    step(level);
    const own = written(name, keys);
    if (own !== undefined) return resolve(own, level);
    for (const parent of texts(written(name, ['extends'])).reverse()) {
      const inherited = find([parent, ...keys], level + 1);
      if (inherited !== undefined) return inherited;
    }
    return undefined;
  };

  const resolve = (value: unknown, level: number): unknown => {
    step(level);
    if (hasTag(value, '!reference')) return find(texts(value), level + 1) ?? null;
    return Array.isArray(value) ? value.flatMap((item) => resolve(item, level + 1)) : value;
  };

  return (...path) => find(path, 0);
}
