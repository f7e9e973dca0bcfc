import type { Package, PurlType } from '@codegenie/formats';

/**
 * How a tool shows in manifests: for each ecosystem, the names of its packages or build plugins.
 * One `*` in a name stands for any text.
 */
export type Signs = Partial<Record<PurlType, readonly string[]>>;

export interface Sighting {
  readonly source: string;
  readonly range?: string | undefined;
  readonly dev: boolean;
}

/**
 * Where a package declares the tool, if it does. A repository's own package is not a sign of one.
 */
export function sight(signs: Signs, pkg: Package): Sighting | undefined {
  const names = signs[pkg.ecosystem];
  if (!names) return undefined;
  const isSign = (name: string): boolean => names.some((sign) => fits(name, sign));

  const found = pkg.dependencies.filter(({ name, local }) => !local && isSign(name));
  const best = found.find(({ scope }) => scope !== 'dev') ?? found[0];
  if (best) {
    return { source: best.source ?? pkg.manifest, range: best.range, dev: best.scope === 'dev' };
  }
  return pkg.plugins?.some(isSign) ? { source: pkg.manifest, dev: false } : undefined;
}

function fits(name: string, sign: string): boolean {
  const star = sign.indexOf('*');
  if (star === -1) return name === sign;
  return name.startsWith(sign.slice(0, star)) && name.endsWith(sign.slice(star + 1));
}
