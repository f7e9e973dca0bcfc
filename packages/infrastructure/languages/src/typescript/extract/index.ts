import type { Stretch } from '@codegenie/graph';
import { declareGlobals, type Extractor } from '../../extractor.ts';
import { parseScript, type ScriptLanguage } from '../parse/index.ts';
import { type Component, readMarkup, splitComponent } from './components.ts';
import { readDocDeclarations } from './jsdoc.ts';
import { GLOBALS, PRELUDE } from './prelude.ts';
import { proseIn } from './prose.ts';
import { Reader } from './reader.ts';

export const extractor: Extractor = {
  extract(text, dialect, facts) {
    const component = componentOf(text, dialect);
    const lang = component?.lang ?? (dialect as ScriptLanguage);
    const script = component?.script ?? text;
    const { program, comments, errorAt } = parseScript(script, lang);
    const reader = new Reader(facts, script, comments, lang);
    if (!reader.isTyped) readDocDeclarations(reader);
    reader.statements(program.body);
    if (component) readMarkup(reader, component);
    return errorAt;
  },
  prelude(facts) {
    this.extract(PRELUDE, 'dts', facts);
    declareGlobals(facts, GLOBALS);
    return PRELUDE;
  },
  prose(text, dialect) {
    const component = componentOf(text, dialect);
    if (!component) return proseIn(parseScript(text, dialect as ScriptLanguage));
    const markup = Array.from(
      component.markup.matchAll(/\S[^\n]*/g),
      ({ 0: line, index: start }): Stretch => ({ start, end: start + line.length, kind: 'text' }),
    );
    return [...proseIn(parseScript(component.script, component.lang)), ...markup].sort(
      (a, b) => a.start - b.start,
    );
  },
};

function componentOf(text: string, dialect: string): Component | undefined {
  return dialect === 'vue' || dialect === 'svelte' ? splitComponent(text) : undefined;
}
