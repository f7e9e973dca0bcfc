import type { LooseEnd } from '../model.ts';
import type { Graph } from './graph.ts';

export type LooseName = Omit<LooseEnd, 'path' | 'external'>;

/** The names of a file that lead nowhere. One in an import is of the kind `import`, as its module is. */
export function unresolvedIn(graph: Graph, path: string): LooseName[] {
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
