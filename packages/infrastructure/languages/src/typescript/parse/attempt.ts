import type { Comment, OxcError, ParseResult, Program } from 'oxc-parser';
import { Unreadable } from '../../unreadable.ts';
import { mayOverflowStack } from './stack-estimate.ts';
import { parseNatively } from './transfer.ts';
import { isDeeperThan } from './tree-depth.ts';

export type ScriptLanguage = 'js' | 'jsx' | 'ts' | 'tsx' | 'dts';

export interface ParsedScript {
  readonly program: Program;
  readonly comments: readonly Comment[];
  /** The offset of the first syntax error, or -1. */
  readonly errorAt: number;
}

export interface Attempt extends ParsedScript {
  readonly text: string;
  /** Where oxc gave up and left the program empty, or `Infinity` when it read everything. */
  readonly stoppedAt: number;
  /** Other places that its last errors point to, such as where an unclosed bracket opens. */
  readonly suspects: readonly number[];
  /** The bracket that it then expected, if it had come to the end of the text. */
  readonly wantedAtEnd: string | undefined;
}

/** Half of what oxc's recursive deserialiser manages on a main thread, which has the least stack. */
export const MAX_DEPTH = 1000;

/** What CommonJS allows, since a module is the body of a function. */
const ALLOWED_AT_TOP_LEVEL = /^A 'return' statement can only|^Unexpected new\.target/;
const WANTED_AT_END = /^Expected (?:`,` or )?`([)\]}])` but found `EOF`/;

/** One run of oxc. Throws `Unreadable` on a text that is nested too deeply. */
export function attempt(text: string, lang: ScriptLanguage): Attempt {
  const { program, comments, errors } = parseWithinDepth(text, lang);
  const offsets = errors.filter(({ message }) => !ALLOWED_AT_TOP_LEVEL.test(message)).map(offsetOf);
  const fatal = program.end === 0 ? errors.at(-1) : undefined;
  return {
    text,
    program,
    comments,
    errorAt: offsets.length > 0 ? offsets.reduce((a, b) => Math.min(a, b)) : -1,
    stoppedAt: fatal ? offsetOf(fatal) : Infinity,
    suspects: errors.slice(-2).flatMap(({ labels }) => labels.map(({ start }) => start)),
    wantedAtEnd: fatal && WANTED_AT_END.exec(fatal.message)?.[1],
  };
}

function parseWithinDepth(text: string, lang: ScriptLanguage): ParseResult {
  if (!mayOverflowStack(text, lang.endsWith('x'))) {
    try {
      const result = parseNatively(text, {
        lang,
        sourceType: 'unambiguous',
        astType: 'ts',
        preserveParens: false,
      });
      if (!isDeeperThan(MAX_DEPTH, result.program)) return result;
    } catch (error) {
      // By name, since under jest the class may be that of another realm.
      if ((error as Error).name !== 'RangeError') throw error;
    }
  }
  throw new Unreadable(`nested more than ${MAX_DEPTH} levels deep`);
}

function offsetOf(error: OxcError): number {
  return error.labels[0]?.start ?? 0;
}
