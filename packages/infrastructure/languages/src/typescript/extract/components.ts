import type { ScriptLanguage } from '../parse/index.ts';

/** A file of Vue or Svelte, as its scripts and the markup around them. */
export interface Component {
  /** The file with all but its scripts blanked, so that offsets and lines stay as they are. */
  readonly script: string;
  readonly lang: ScriptLanguage;
  /** The file with its scripts, styles and comments blanked. */
  readonly markup: string;
}

/** A comment, or a block at the start of a line. An attribute may hold `>`, as Vue's `generic` does. */
const BLOCK =
  /<!--.*?(?:-->|$)|<(script|style)\b((?:"[^"]*"|'[^']*'|[^'">]){0,2000})>(.*?)(?:<\/\1\s*>|$)/gs;
const LANG = /\blang=["']?(tsx?)\b/;
const IS_DATA = /\btype=["'][^"']*json/;

export const blanked = (text: string): string =>
  text.replace(/[^\n]+/g, (run) => ' '.repeat(run.length));

export function splitComponent(text: string): Component {
  let script = '';
  let lang: ScriptLanguage = 'js';
  for (const { 0: whole, 1: tag, 2: attributes = '', 3: code = '', index } of text.matchAll(
    BLOCK,
  )) {
    if (
      tag !== 'script' ||
      IS_DATA.test(attributes) ||
      whole.startsWith('/>', attributes.length + 6)
    )
      continue;
    const start = index + `<script${attributes}>`.length;
    script += `${blanked(text.slice(script.length, start - 1))};${code}`;
    lang = (LANG.exec(attributes)?.[1] as ScriptLanguage | undefined) ?? lang;
  }
  return { script, lang, markup: text.replace(BLOCK, blanked) };
}
