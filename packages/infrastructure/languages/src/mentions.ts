import type { LinkRules, Resolution } from '@codegenie/graph';
import { submodulesOf } from './python/modules/layout.ts';

/* What the files that are not code share. They only mention what other files have. */

/** Nothing is built into them, and a name in them may lead through Python's packages. */
export const MENTION_RULES: LinkRules = {
  preludePackages: new Set(),
  constructorName: '',
  callName: '',
  constructsByCall: false,
  wildcardsBind: false,
  submodulesOf,
};

export const MISSING: Resolution = { kind: 'missing' };

export function fileAt(path: string | undefined): Resolution {
  return path === undefined ? MISSING : { kind: 'file', path };
}
