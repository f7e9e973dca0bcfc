import { isTestCode } from '@codegenie/formats/test-names';
import { Declared, type Facts, Import, Mark, Site, TermColumn } from '../facts/facts.ts';
import { Flag, ImportFlag, Op, Protocol } from '../facts/vocabulary.ts';
import type { Graph } from '../view/graph.ts';

/* What a file says of itself as a module, beyond its nodes and edges. */

/** The name that its extractor gave it. In Go it starts with the name of the package. */
export function labelOf(graph: Graph, path: string): string {
  const facts = graph.locate(path)?.view.symbols.facts;
  return facts?.name(facts.declarations.get(0, Declared.name)) ?? '';
}

/** Whether some of it runs only when it is run as a program. */
export function hasProgramPart(graph: Graph, path: string): boolean {
  const sites = graph.locate(path)?.view.symbols.facts.sites;
  for (let site = 0; sites && site < sites.count; site++)
    if (sites.get(site, Site.use) & Mark.asProgram) return true;
  return false;
}

/** Whether a node is in a file of tests, or is there for the tests inside a file of product code. */
export function isForTests(graph: Graph, id: string): boolean {
  const { view, symbol = 0 } = graph.locate(id) ?? {};
  return view
    ? view.isOfTests() || view.symbols.isForTests(symbol)
    : isTestCode(graph.pathOf(id) ?? '');
}

/** Whether its own declaration lets others use it. A type's constants and variants are as visible as the type. */
export function isVisible(graph: Graph, id: string): boolean {
  const { view, symbol = 0 } = graph.locate(id) ?? {};
  if (!view) return false;
  const { symbols } = view;
  const parent = symbols.parentOf(symbol);
  const isOfType = parent > 0 && /^(?:class|interface|enum)$/.test(symbols.kindOf(parent));
  return isOfType && /^(?:constant|type)$/.test(symbols.kindOf(symbol))
    ? !symbols.has(symbol, Flag.private | Flag.internal)
    : symbols.isVisible(symbol);
}

/** The files that it passes on with no edge to say so: by `pub mod a;` or `module.exports = require('a')`. */
export function modulesPassedOnBy(graph: Graph, path: string): string[] {
  const facts = graph.locate(path)?.view.symbols.facts;
  if (!facts) return [];
  const names = new Set(graph.rulesOf(path)?.declaredAs ? declaredIn(facts) : requiredIn(facts));
  if (names.size === 0) return [];
  return graph
    .occurrencesIn(path)
    .flatMap(({ kind, name, to }) =>
      kind === 'import' && names.has(name) && graph.pathOf(to) === to ? to : [],
    );
}

function declaredIn(facts: Facts): string[] {
  return offeredModules(facts).map((at) => facts.name(facts.declarations.get(at, Declared.name)));
}

function requiredIn(facts: Facts): string[] {
  const { declarations, terms, imports } = facts;
  return offeredModules(facts)
    .map((at) => terms.get(declarations.get(at, Declared.value), TermColumn.a))
    .filter((at) => imports.get(at, Import.flags) & ImportFlag.require)
    .map((at) => facts.name(imports.get(at, Import.specifier)));
}

/** The declarations that stand for a whole module, and that others may use. */
function offeredModules(facts: Facts): number[] {
  const { declarations, terms } = facts;
  const found = [];
  for (let at = 1; at < declarations.count; at++) {
    if (terms.get(declarations.get(at, Declared.value), TermColumn.op) !== Op.module) continue;
    const isWhole = facts.name(declarations.get(at, Declared.name)) === Protocol.whole;
    if (isWhole || declarations.get(at, Declared.flags) & Flag.exported) found.push(at);
  }
  return found;
}
