import { memoized, memoizedWeakly } from '@codegenie/contracts';
import type { LooseEnd } from '../model.ts';
import type { Graph } from './graph.ts';

export type LooseName = Omit<LooseEnd, 'path' | 'external'>;

/** The names of a file that lead nowhere. One in an import is of the kind `import`, as its module is. */
export function unresolvedIn(graph: Graph, path: string): LooseName[] {
  return looseNamesIn(graph, path).filter((each) => !importsGenerated(graph, path, each));
}

/** The names that a file imports, and that a macro is given where they should be defined. */
export function generatedImportsIn(graph: Graph, path: string): string[] {
  return looseNamesIn(graph, path).flatMap((each) =>
    importsGenerated(graph, path, each) ? each.name : [],
  );
}

const namesByFile = memoizedWeakly((graph: Graph) =>
  memoized((path: string) => readLooseNames(graph, path)),
);

function looseNamesIn(graph: Graph, path: string): LooseName[] {
  return namesByFile(graph)(path);
}

function readLooseNames(graph: Graph, path: string): LooseName[] {
  if (!graph.isCode(path)) return [];
  const importLines = graph.locate(path)?.view.usages().importLines();
  const ends = graph.looseEndsIn(path).filter(({ external, name }) => !external && name);
  const ofModules = new Set(ends.flatMap(({ kind, line }) => (kind === 'import' ? line : [])));
  return ends.flatMap(({ kind, from, name, line, column }) => {
    const isImported = kind === 'reference' && from === path && importLines?.has(line);
    // A module that is missing stands for the names that are taken from it.
    if (isImported && ofModules.has(line)) return [];
    return { kind: isImported ? 'import' : kind, from, name, line, column };
  });
}

function importsGenerated(graph: Graph, path: string, { kind, name }: LooseName): boolean {
  if (kind !== 'import' || !graph.rulesOf(path)?.macrosDefineNames) return false;
  const passing = new Set([path]);
  // The loop also visits what it adds, each once.
  for (const file of passing) {
    for (const { to } of graph.importsIn(file)) {
      const alike = looseNamesIn(graph, to).filter((end) => end.name === name && end.from === to);
      if (alike.some((end) => end.kind !== 'import')) return true;
      if (alike.length > 0) passing.add(to);
    }
  }
  return false;
}
