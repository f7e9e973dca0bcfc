import { Document, isCollection, isScalar, visit } from 'yaml';
import type { RepoContext } from './repo-context.ts';
import { shorten } from './shorten.ts';

/** About five thousand tokens: what an agent can afford to read whole. */
const MAX_BYTES = 19_500;

/** Below this, lists are down to one item each and shrinking gains nothing. */
const MIN_ALLOWANCE = 20;

export interface IndexFile {
  readonly context: RepoContext;
  readonly yaml: string;
}

/**
 * Fits the full context into the index. Every list gets the same allowance, the largest with which
 * the whole fits, so short lists stay whole and only the long ones are cut.
 */
export function toIndexFile(full: RepoContext): IndexFile {
  // JSON is far quicker to measure, and its ratio to the YAML is corrected if it proves wrong.
  let jsonBytes = MAX_BYTES * 0.9;
  for (;;) {
    const allowance = largestAllowance(full, jsonBytes);
    const context = withAllowance(full, allowance);
    const yaml = toYaml(context);
    const excess = byteLength(yaml) / MAX_BYTES;
    if (excess <= 1 || allowance <= MIN_ALLOWANCE) return { context, yaml };
    jsonBytes = (byteLength(JSON.stringify(context)) / excess) * 0.98;
  }
}

function largestAllowance(full: RepoContext, jsonBytes: number): number {
  const fits = (allowance: number): boolean =>
    byteLength(JSON.stringify(withAllowance(full, allowance))) <= jsonBytes;
  let [low, high] = [MIN_ALLOWANCE, 2 * MAX_BYTES];
  if (fits(high)) return high;
  while (high > low * 1.05) {
    const middle = Math.sqrt(low * high);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function withAllowance(full: RepoContext, allowance: number): RepoContext {
  const fit = <Part extends object>(part: Part): Part => {
    const { value, omitted } = shorten(part, allowance);
    return omitted.size > 0 ? { ...value, omitted: Object.fromEntries(omitted) } : value;
  };
  const sections = Object.entries(full.probes).map(([name, { raw, ...section }]) => [
    name,
    { ...fit(section), ...(raw && { raw }) },
  ]);
  return { ...full, repo: fit(full.repo), probes: Object.fromEntries(sections) };
}

/** A list of plain values, and a list's item with no deeper structure, each take one line. */
function toYaml(context: RepoContext): string {
  // Quoted by the rules of YAML 1.1 too, where `on` is true and a date is not a text.
  const document = new Document(context, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Map(key, map) {
      map.flow =
        typeof key === 'number' &&
        map.items.every(({ value }) => !isCollection(value) || value.items.every(isScalar));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}
