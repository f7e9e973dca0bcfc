import { type Comment, type Program, parseSync } from 'oxc-parser';

export type ScriptLanguage = 'js' | 'jsx' | 'ts' | 'tsx' | 'dts';

export interface ParsedScript {
  readonly program: Program;
  readonly comments: readonly Comment[];
  /** The offset of the first syntax error, or -1. */
  readonly errorAt: number;
}

export function parseScript(text: string, lang: ScriptLanguage): ParsedScript {
  const { program, comments, errors } = parseSync('', text, {
    lang: lang === 'js' ? 'jsx' : lang,
    sourceType: 'unambiguous',
    astType: 'ts',
    preserveParens: false,
    rawTransfer: true,
  });
  return { program, comments, errorAt: errors[0] ? (errors[0].labels[0]?.start ?? 0) : -1 };
}
