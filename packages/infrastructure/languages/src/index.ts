import type { Languages } from '@codegenie/graph';
import { LANGUAGES } from './registry.ts';

/** A question on a current graph loads no parser, and none of the code around one. */
export const languages: Languages = {
  all: LANGUAGES,
  dialectOf(path) {
    for (const language of LANGUAGES) {
      const dialect = language.dialectOf(path);
      if (dialect) return dialect;
    }
    return undefined;
  },
  startExtracting: async (jobs) => (await import('./pool/pool.ts')).startExtracting(jobs),
  proseIn: async (text, { name, language }) =>
    (await (await import('./extract.ts')).extractorOf(language.name)).prose?.(text, name) ?? [
      { start: 0, end: text.length, kind: 'text' },
    ],
};
