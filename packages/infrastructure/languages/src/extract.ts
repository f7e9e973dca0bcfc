import { isCodegenieError, memoized, messageOf } from '@codegenie/contracts';
import { type Extraction, PRELUDE_DIALECT } from '@codegenie/graph';
import { FactsBuilder, Lines } from '@codegenie/graph/facts';
import { redactCode } from '@codegenie/sanitizer';
import { whyMinified } from './limits.ts';
import { languageNamed } from './registry.ts';
import { Unreadable } from './unreadable.ts';

export const extractorOf = memoized((language: string) => languageNamed(language).loadExtractor());

/** One is kept for its memory. An extraction that starts while it is in use gets its own. */
let spare: FactsBuilder | undefined;

/** The facts of one file: a pure function of its text and its dialect, on whichever thread. */
export async function extract(
  original: string,
  language: string,
  dialect: string,
): Promise<Extraction> {
  // A lone carriage return ends a line too. This keeps every offset.
  const text = original.includes('\r') ? original.replace(/\r(?!\n)/g, '\n') : original;
  const minified = !languageNamed(language).allowsLongLines && whyMinified(text);
  if (minified) return { problem: minified };
  const extractor = await extractorOf(language);
  const builder = spare ?? new FactsBuilder(redactCode);
  spare = undefined;
  try {
    builder.start();
    if (dialect === PRELUDE_DIALECT)
      return { facts: builder.finish(extractor.prelude?.(builder) ?? '') };
    const errorAt = await extractor.extract(text, dialect, builder);
    const facts = builder.finish(text);
    if (errorAt < 0) return { facts };
    return {
      facts,
      problem: `syntax error at line ${new Lines(text).lineAt(errorAt)}; the rest is read`,
    };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    if (error instanceof RangeError) return { problem: 'nested too deeply' };
    if (isCodegenieError(error)) throw error;
    // A fault of ours that one file brings out must not cost the others their answers.
    return { problem: `not read, because of a bug: ${redactCode(messageOf(error))}` };
  } finally {
    spare = builder;
  }
}
