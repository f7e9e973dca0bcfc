import type { Stretch } from '@codegenie/graph';
import { declareGlobals, type Extractor } from '../../extractor.ts';
import { parseScript, type ScriptLanguage } from '../parse/index.ts';
import { exportedObjectIn } from './commonjs.ts';
import { type Component, splitComponent } from './components.ts';
import { readDocDeclarations } from './jsdoc.ts';
import { readMarkup } from './markup.ts';
import { GLOBALS, PRELUDE } from './prelude.ts';
import { proseIn } from './prose.ts';
import { Reader } from './reader.ts';
import { declareFileRoutes } from './routes.ts';

export const extractor: Extractor = {
  extract(text, fullDialect, facts) {
    const { dialect, route } = partsOf(fullDialect);
    const component = componentOf(text, dialect);
    const lang = component?.lang ?? (dialect as ScriptLanguage);
    const script = component?.script ?? text;
    const { program, comments, errorAt } = parseScript(script, lang);
    facts.keysAreMembers = true;
    const reader = new Reader(facts, script, comments, lang);
    if (!reader.isTyped) readDocDeclarations(reader);
    reader.exportedObject = exportedObjectIn(program.body);
    reader.statements(program.body);
    if (component) readMarkup(reader, component, dialect === 'vue');
    if (route) declareFileRoutes(reader, route);
    return errorAt;
  },
  prelude(facts) {
    this.extract(PRELUDE, 'dts', facts);
    declareGlobals(facts, GLOBALS);
    return PRELUDE;
  },
  prose(text, fullDialect) {
    const { dialect } = partsOf(fullDialect);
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

/** After a blank, a dialect may have the route that the file serves. */
function partsOf(name: string): { dialect: string; route: string } {
  const [dialect = ''] = name.split(' ');
  return { dialect, route: name.slice(dialect.length + 1) };
}

function componentOf(text: string, dialect: string): Component | undefined {
  return dialect === 'vue' || dialect === 'svelte' ? splitComponent(text) : undefined;
}
