import type { Graph } from '@codegenie/graph';
import { type Seed, unresolvedIn } from '@codegenie/graph/reach';
import { filesThatDiffer } from '@codegenie/indexer/other-graph';
import type { Change } from '../change/model.ts';

/** What has changed in the code that is there after the change. */
export function seedsAfter(change: Change): { seeds: Seed[]; brokenImports: string[] } {
  const { files, symbols, graph } = change;
  const present = files.filter(({ path, status }) => status !== 'deleted' && graph.isCode(path));
  const { moved, broken } = relinked(change);
  const seeds = [
    ...symbols
      .filter(({ status }) => status !== 'deleted')
      .map(({ node, status, was }) => ({
        id: node.id,
        cause: status,
        isReshaped: status === 'named' || (was !== undefined && was.signature !== node.signature),
      })),
    ...present
      .filter(({ changesTopLevel }) => changesTopLevel)
      .map(({ path, status }) => ({
        id: path,
        cause: status === 'modified' ? 'top-level code changed' : status,
      })),
    ...broken,
    ...moved,
  ];
  return { seeds, brokenImports: broken.map(({ id }) => id) };
}

/** What is gone, whose former dependents only the graph from before knows. */
export function seedsBefore({ files, symbols, before }: Change): Seed[] {
  const goneFiles = files.flatMap(({ path, status, from }) =>
    status === 'deleted' ? { id: path, cause: status } : from ? { id: from, cause: status } : [],
  );
  const moved = files.flatMap(({ from }) =>
    from && before.graph.isCode(from) ? before.graph.symbolsIn(from) : [],
  );
  return [
    ...symbols.flatMap(({ node, status, was }) =>
      status === 'deleted' || status === 'renamed'
        ? { id: (was ?? node).id, cause: status, isReshaped: true }
        : [],
    ),
    ...goneFiles,
    ...moved.map(({ id }) => ({ id, cause: 'renamed' })),
  ];
}

const USES = new Set(['calls', 'references', 'extends', 'implements', 'overrides']);

/** Code whose text is the same, but whose names now lead elsewhere, or nowhere. */
function relinked({ before, after, files, symbols }: Change): { moved: Seed[]; broken: Seed[] } {
  const edited = new Set(files.map(({ path }) => path));
  const changed = new Set(symbols.map(({ node }) => node.id));
  const removed = symbols.flatMap(({ node, status, was = node }) =>
    status === 'deleted' || status === 'renamed' ? was : [],
  );
  const gone = new Set(removed.map(({ name }) => name));
  // The users of these are found from the graph before, with a better reason.
  const goneIds = new Set(removed.map(({ id }) => id));
  const [moved, broken]: [Seed[], Seed[]] = [[], []];
  for (const path of filesThatDiffer(before, after)) {
    if (!after.graph.isCode(path) || !before.graph.isRead(path) || !after.graph.isRead(path))
      continue;
    const known = new Set(brokenNamesIn(before.graph, path, gone));
    const lost = brokenNamesIn(after.graph, path, gone).find((name) => !known.has(name));
    if (lost !== undefined)
      broken.push({ id: path, cause: `it needs ${lost}, which is not there`, needs: lost });
    const withImports = !edited.has(path);
    const [old, now] = [
      usesIn(before.graph, path, withImports, goneIds),
      usesIn(after.graph, path, withImports, goneIds),
    ];
    for (const id of new Set([...old.keys(), ...now.keys()])) {
      if (
        old.get(id) !== now.get(id) &&
        !changed.has(id) &&
        !(edited.has(path) && isNumbered(id)) &&
        after.graph.locate(id)
      )
        moved.push({ id, cause: 'a name in it now leads elsewhere' });
    }
  }
  return { moved, broken };
}

/** Namesakes in one file are numbered anew when one comes or goes. */
function isNumbered(id: string): boolean {
  return /#\d+$/.test(id);
}

/** For each symbol, and the file, all that it uses as one text. */
function usesIn(
  graph: Graph,
  path: string,
  withImports: boolean,
  except: ReadonlySet<string>,
): Map<string, string> {
  const uses = new Map<string, string>();
  // A Go import is of each file in a folder, so it differs when one is added there.
  const counts = (kind: string): boolean =>
    USES.has(kind) || (kind === 'imports' && withImports && !graph.rulesOf(path)?.packages);
  for (const { kind, from, to } of graph.edgesIn(path))
    if (counts(kind) && !except.has(to))
      uses.set(from, `${uses.get(from)}\0${to.replace(/#\d+$/, '')}`);
  return uses;
}

/** What keeps a file from loading: an import that leads nowhere, or where code is compiled, any use of what is gone. */
function brokenNamesIn(graph: Graph, path: string, gone: ReadonlySet<string>): string[] {
  const isCompiled = !graph.rulesOf(path)?.erasesTypes;
  return unresolvedIn(graph, path).flatMap(({ kind, name }) =>
    kind === 'import' || (isCompiled && gone.has(name)) ? name : [],
  );
}
