import type { LinkRules } from './link/program.ts';
import type { GraphNode } from './model.ts';

/** A signature, less what a formatter may change, and less the names that mean nothing to a caller. */
export function shapeOf({ kind, signature = '' }: GraphNode, rules: LinkRules | undefined): string {
  const strip = (kind === 'function' || kind === 'method') && rules?.withoutParameterNames;
  const nameless = strip ? signature.replace(/\(.*\)/, strip) : signature;
  return nameless.replace(/[\s"']|,(?=\s*[)\]}>])/g, '');
}
