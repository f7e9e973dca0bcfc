import { Flag, Kind, Space, Use } from '@codegenie/graph/facts';
import { blanked, type Component } from './components.ts';
import { exportAlias } from './exports.ts';
import type { Walk } from './walk.ts';

const TAG = /<(\/?)([A-Z][\w$]*|[a-z]+(?:-[a-z\d]+)+)(?=[\s/>])/g;

/** Where the markup has code. Each captures what makes it an event's handler, and then the code. */
const VUE_CODE = /\s(?:(@|v-on:)|:|v-)[\w.:[\]-]{0,100}="([^"]*)(?=")|\{\{([^{}]*)(?=\}\})/g;
const SVELTE_CODE = /(\son:?[\w|]{1,100}=)?\{((?:[^{}]|\{[^{}]*\})*)(?=\})/g;

const STRING = /'[^'\n]*'|"[^"\n]*"/g;
/** A name and the members after it, unless it is a key or itself a member. Then whether it is called. */
const CHAIN = /(?<![\w$.#:@/])([A-Za-z_$][\w$]*)((?:\??\.[A-Za-z_$][\w$]*)*)(?![\w$]|:)(\s*\()?/g;
const KEYWORDS = new Set([
  'await',
  'else',
  'if',
  'in',
  'new',
  'of',
  'return',
  'typeof',
  'async',
  'function',
]);

/** Declares the component, if its script exports none, and notes what its markup renders and uses. */
export function readMarkup(walk: Walk, { markup, script }: Component, isVue: boolean): void {
  const { facts } = walk;
  for (const { 1: slash = '', 2: tag = '', index } of markup.matchAll(TAG)) {
    const name = tag.replace(/(?:^|-)([a-z\d])/g, (_, letter: string) => letter.toUpperCase());
    if (isBound(walk, name) || name === tag)
      facts.use(slash ? Use.repeat : Use.call, name, index + 1 + slash.length);
  }
  for (const found of markup.matchAll(isVue ? VUE_CODE : SVELTE_CODE)) {
    const code = found[2] ?? found[3] ?? '';
    readCode(walk, code, found.index + found[0].length - code.length, found[1] !== undefined);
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

/** Names in markup are taken for the script's. One that a loop or a slot binds is mostly not among them. */
function readCode(walk: Walk, code: string, offset: number, isHandler: boolean): void {
  const { facts } = walk;
  for (const { 0: whole, 1: first = '', 2: rest = '', 3: opening, index } of code
    .replace(STRING, blanked)
    .matchAll(CHAIN)) {
    const isCall = opening !== undefined || (isHandler && whole === code.trim());
    if (KEYWORDS.has(first) || !(isCall || isBound(walk, first))) continue;
    const members = [...rest.matchAll(/[\w$]+/g)];
    const useAt = (left: number): Use => (isCall && left === 0 ? Use.call : Use.read);
    members.reduce(
      (term, member, at) =>
        facts.useMember(
          useAt(members.length - at - 1),
          term,
          member[0],
          offset + index + first.length + member.index,
        ),
      facts.use(useAt(members.length), first, offset + index),
    );
  }
}

function isBound({ facts }: Walk, name: string): boolean {
  return facts.scopes.boundHere(facts.terms.intern(name), Space.value) !== 0;
}
