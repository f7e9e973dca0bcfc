import type { RepoContext } from './repo-context.ts';
import { shorten } from './shorten.ts';
import { toYaml } from './to-yaml.ts';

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
    const excess = Buffer.byteLength(yaml) / MAX_BYTES;
    if (excess <= 1 || allowance <= MIN_ALLOWANCE) return { context, yaml };
    jsonBytes = (Buffer.byteLength(JSON.stringify(context)) / excess) * 0.98;
  }
}

function largestAllowance(full: RepoContext, jsonBytes: number): number {
  let [low, high] = [MIN_ALLOWANCE, 4 * MAX_BYTES];
  while (high > low * 1.1) {
    const middle = Math.sqrt(low * high);
    const context = withAllowance(full, middle);
    if (Buffer.byteLength(JSON.stringify(context)) > jsonBytes) high = middle;
    else if ([context.repo, ...Object.values(context.probes)].some((part) => part.omitted))
      low = middle;
    else return middle;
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
