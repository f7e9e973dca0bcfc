import type { Query } from '../words/query.ts';
import { termsOf } from '../words/terms.ts';
import { ROLES, type Role } from './roles.ts';

/** How much of its score each kind of file keeps. */
export type Shares = Readonly<Record<Role, number>>;

const ASKED_FOR: Partial<Record<Role, string>> = {
  test: 'test spec flaky',
  docs: 'doc documentation readme changelog',
  example: 'example benchmark',
};

/** A kind of file that the query asks for loses only half as much. */
export function sharesFor(query: Query, usual: Shares): Shares {
  const shares = { ...usual };
  for (const role of ROLES)
    if (termsOf(ASKED_FOR[role] ?? '').some((term) => query.has(term)))
      shares[role] = (1 + usual[role]) / 2;
  return shares;
}
