import { findNodes } from '@codegenie/graph/algorithms';
import type { CurrentGraph } from '@codegenie/indexer';
import type { PrdPorts } from '../ports.ts';
import type { Claims } from './claims.ts';
import type { CheckedName, Flag, Validation } from './report.ts';

export async function validate(
  {
    claims,
  }: {
    readonly plan: string;
    readonly claims: Claims | undefined;
    readonly paths: readonly string[];
  },
  { graph }: CurrentGraph,
  ports: PrdPorts,
): Promise<Validation> {
  const symbols = (claims?.mentions ?? []).map(({ name, changeKind }): CheckedName => {
    const ids = findNodes(graph, name, ports.pathFromRoot).map(({ id }) => id);
    const absent = changeKind === 'add' ? 'new' : 'missing';
    return { name, changeKind, ids, status: ids.length > 0 ? 'found' : absent };
  });
  const having = (wanted: string): CheckedName[] =>
    symbols.filter(({ status }) => status === wanted);
  const missing = having('missing').map(
    ({ name }): Flag => ({
      axis: 'symbol_hallucination',
      severity: 'critical',
      symbol: name,
      message: `${name} does not exist.`,
    }),
  );
  const limit: Flag = {
    axis: 'coverage',
    severity: 'warning',
    message: 'Only the symbols of a claims file are checked.',
  };
  return {
    validationStatus: missing.length > 0 ? 'fail' : 'warning',
    extractionMode: claims ? 'structured' : 'regex_fallback',
    contractMissing: !claims,
    summary: {
      claimedSymbols: symbols.length,
      resolvedSymbols: having('found').length,
      newSymbols: having('new').length,
      hallucinatedSymbols: missing.length,
      communitiesSpanned: 0,
      critical: missing.length,
      warning: 1,
      info: 0,
    },
    report: { findings: [...missing, limit], symbols, claims: [], communities: [] },
  };
}
