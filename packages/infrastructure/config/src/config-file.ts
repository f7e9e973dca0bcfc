import { CodegenieError, messageOf } from '@codegenie/contracts';
import type { ConfigLayer } from './merge.ts';

const SECOND_DOCUMENT = 'this line starts a second document. Remove it.';

/** Reads a `config.yaml` into a layer that knows the line of each setting. */
export async function parseConfigFile(source: string, text: string): Promise<ConfigLayer> {
  const { isMap, isScalar, LineCounter, parseDocument } = await import('yaml');
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  });
  const invalid = (where: string, cause: string): CodegenieError =>
    new CodegenieError('invalid_config', `${where}: invalid YAML: ${cause}`);

  const [error] = document.errors;
  if (error) {
    const cause = error.code === 'MULTIPLE_DOCS' ? SECOND_DOCUMENT : error.message;
    throw invalid(`${source}:${lineCounter.linePos(error.pos[0]).line}`, cause);
  }

  function lineOf(path: readonly PropertyKey[]): number | undefined {
    const parent = document.getIn(path.slice(0, -1), true);
    const key = isMap(parent)
      ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
      : undefined;
    if (isScalar(key) && key.range) return lineCounter.linePos(key.range[0]).line;
    return path.length > 1 ? lineOf(path.slice(0, -1)) : undefined;
  }

  try {
    // Through JSON, which refuses an alias that holds itself.
    return { source, values: JSON.parse(JSON.stringify(document.toJS() ?? {}, finite)), lineOf };
  } catch (cause) {
    throw invalid(source, messageOf(cause).split('\n')[0] ?? '');
  }
}

/** JSON would make null of `.nan` and `.inf`, and null lifts some limits. */
function finite(key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  throw new Error(`"${key}" is not a finite number.`);
}
