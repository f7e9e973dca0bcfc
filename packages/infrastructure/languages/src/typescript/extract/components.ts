import { Flag, Kind, Space, Use } from '@codegenie/graph/facts';
import type { ScriptLanguage } from '../parse/index.ts';
import { exportAlias } from './exports.ts';
import type { Walk } from './walk.ts';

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
const TAG = /<(\/?)([A-Z][\w$]*|[a-z]+(?:-[a-z\d]+)+)(?=[\s/>])/g;

const blanked = (text: string): string => text.replace(/[^\n]+/g, (run) => ' '.repeat(run.length));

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

/** Declares the component, if its script exports none, and notes those that its markup renders. */
export function readMarkup(walk: Walk, { markup, script }: Component): void {
  const { facts } = walk;
  for (const { 1: slash = '', 2: tag = '', index } of markup.matchAll(TAG)) {
    const name = tag.replace(/(?:^|-)([a-z\d])/g, (_, letter: string) => letter.toUpperCase());
    const isBound = facts.scopes.boundHere(facts.terms.intern(name), Space.value) !== 0;
    if (isBound || name === tag)
      facts.use(slash ? Use.repeat : Use.call, name, index + 1 + slash.length);
  }
  if (/\bexport\s+default\b/.test(script)) return;
  const component = facts.declare(
    'default',
    Kind.constant,
    Space.value | Space.type | Flag.exported,
  );
  facts.describe(component, { start: 0, end: markup.length, nameAt: 0, signature: '', doc: '' });
  exportAlias(walk, 'default', facts.termFor(component));
}
