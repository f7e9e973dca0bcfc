import { CodegenieError } from '@codegenie/contracts';
import { kindsOf, LABELS } from '@codegenie/graph/cypher';
import { outOfMemory } from '../limits.ts';

export const READ_ONLY = 'This query is refused: the graph is read-only. It follows the files.';
const SEVERAL = 'Several statements are refused. Give one query.';
const SEE_SCHEMA = '"codegenie graph schema" lists the labels, types and properties.';

/** One of ours, for a message of the engine's about a query. */
export function errorOf(message: string): CodegenieError {
  if (/^Buffer manager exception|^std::bad_alloc/.test(message)) return outOfMemory();
  if (/^Connection exception: Cannot execute write/i.test(message))
    return new CodegenieError('query_refused', READ_ONLY);
  if (/^Connection exception: .* multiple statements/i.test(message))
    return new CodegenieError('query_refused', SEVERAL);
  const table = /Table (\w+) does not exist/.exec(message)?.[1]?.toLowerCase();
  const label = LABELS.find((each) => kindsOf(each).some((kind) => kind === table));
  const text = message.trimEnd();
  if (!label)
    return new CodegenieError('invalid_query', text, { tip: table ? SEE_SCHEMA : tipFor(message) });
  const hint = `That is a kind, and no label. Write (n:${label} {kind: '${table}'}).`;
  return new CodegenieError('invalid_query', `${text}\n${hint}`);
}

function tipFor(message: string): string | undefined {
  if (message.includes('Cannot find property')) return SEE_SCHEMA;
  const parameter = /^Parameter (\w+) not found/.exec(message)?.[1];
  return parameter && `Give it with --params '{"${parameter}": …}'.`;
}
