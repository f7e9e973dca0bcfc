import { type FactsBuilder, Flag, Kind, Protocol, Space } from '@codegenie/graph/facts';
import { stretchesMatching } from '../../comments.ts';
import type { Extractor } from '../../extractor.ts';
import { loadGrammar, type Repairs } from '../../tree-sitter/index.ts';
import { spellProtocols } from '../../tree-sitter/walk.ts';
import { readFile } from './file.ts';
import { ALIASES, GLOBALS, PRELUDE } from './prelude.ts';
import { Reader } from './reader.ts';

const PROSE =
  /\/\/[^\n]*|\/\*.*?(?:\*\/|$)|"""(?:\\.|[^\\])*?(?:"""|$)|"(?:\\.|[^\\"\n])*"?|'(?:\\.|[^\\'\n])*'/gs;

const REPAIRS: Repairs = [
  [/(?<=\bcase\s)final\b/g],
  // The qualifier of a record's pattern.
  [/(?<=\b(?:case|instanceof)\s)(?:\w+\.)+(?=[A-Z]\w*\s*\()/g],
  [/@\w+(?=\s*\.\.\.)/g],
  [/^import module [\w.]+;/gm],
];

export async function loadExtractor(): Promise<Extractor> {
  const grammar = await loadGrammar('tree-sitter-java.wasm');
  return {
    extract(text, _, facts) {
      const tree = grammar.parse(text, REPAIRS);
      readFile(new Reader(facts, tree, text, false));
      return tree.errorAt;
    },
    prelude(facts) {
      readFile(new Reader(facts, grammar.parse(PRELUDE), PRELUDE, true));
      const flags = Space.all | Flag.member;
      facts.define(Protocol.root, Kind.constant, flags, facts.terms.builtin('Object'));
      for (const [name, others] of Object.entries(ALIASES)) {
        const meant = facts.lookUp(name, Space.type);
        for (const other of others.split(' ')) facts.define(other, Kind.alias, flags, 0, meant);
      }
      spellProtocols(facts);
      declareOutside(facts);
      return PRELUDE;
    },
    prose: (text) => stretchesMatching(text, PROSE),
  };
}

/** `java.lang` needs no import. Its classes are known by name, to tell overloads apart. */
function declareOutside(facts: FactsBuilder): void {
  for (const name of GLOBALS.trim().split(/\s+/))
    facts.declare(name, Kind.class, Space.all | Flag.member);
}
