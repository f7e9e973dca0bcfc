import { lazy } from '@codegenie/contracts';
import { FormatError } from './format-error.ts';
import { MAX_DEPTH, withinLimits } from './limits.ts';

const library = lazy(() => import('smol-toml'));

export async function parseToml(text: string): Promise<unknown> {
  const { parse, TomlError } = await library();
  try {
    return withinLimits(parse(text, { maxDepth: MAX_DEPTH, integersAsBigInt: 'asNeeded' }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The lines after the first quote the file.
    const [summary = ''] = error.message.split('\n');
    throw new FormatError(summary.replace('Invalid TOML document', 'invalid TOML'), error.line);
  }
}
