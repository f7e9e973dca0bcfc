import { CodegenieError, groupBy } from '@codegenie/contracts';
import { isInside, resolvePath } from '@codegenie/formats/paths';
import type { GraphNode } from '@codegenie/graph';
import { type CurrentGraph, findTarget } from '@codegenie/indexer';
import type { FileIndex } from '../files/file-index.ts';
import type { RetrievalPorts } from '../ports.ts';

/** What `--files` names: files with the symbols that were named in each, and the files of folders. */
export interface Given {
  readonly files: ReadonlyMap<number, readonly GraphNode[]>;
  readonly inFolders: ReadonlySet<number>;
}

export const NOTHING_GIVEN: Given = { files: new Map(), inFolders: new Set() };

export async function resolveGiven(
  typed: readonly string[],
  current: CurrentGraph,
  index: FileIndex,
  ports: RetrievalPorts,
): Promise<Given> {
  const nodes: GraphNode[] = [];
  const inFolders = new Set<number>();
  const below = (text: string): number[] =>
    [ports.pathFromRoot(text), resolvePath('.', text)]
      .map((folder) =>
        index.text.entries().filter((entry) => isInside(folder, index.pathOf(entry))),
      )
      .find(({ length }) => length > 0) ?? [];
  // A comma parts several, unless a file has it in its name.
  for (const text of typed.flatMap((each) =>
    below(each).length > 0 ? each : each.split(',').filter(Boolean),
  )) {
    const entries = below(text);
    if (entries.length > 1) for (const entry of entries) inFolders.add(entry);
    else
      nodes.push(
        entries[0] === undefined
          ? await findTarget(current, text, ports)
          : current.graph.end(index.pathOf(entries[0])),
      );
  }
  const entryOf = ({ id, path }: GraphNode): number => {
    const entry = index.entryOf(path ?? '');
    if (entry !== undefined) return entry;
    throw new CodegenieError(
      'invalid_input',
      `${id} is never shown, since it is a file of secrets, a link, or outside the repository.`,
    );
  };
  const files = new Map(
    Array.from(groupBy(nodes, entryOf), ([entry, own]) => [entry, own.filter(({ line }) => line)]),
  );
  return { files, inFolders };
}
