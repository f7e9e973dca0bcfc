import { withGraph } from '@codegenie/indexer';
import { cleanEnv, folderWith } from '../../../test/support/repository.ts';
import { wire } from '../src/wiring.ts';

const env = cleanEnv();

/** Brings a folder's graph up to date, and gives all of it as plain data. */
export async function readGraph(folder, options = {}) {
  const events = [];
  const { portsForCall } = await wire({
    root: folder.root,
    env,
    onEvent: (event) => events.push(event),
  });
  const { signal } = new AbortController();
  const read = ({ graph, health, work }) => ({
    nodes: graph.paths.flatMap((path) => [graph.node(path), ...graph.symbolsIn(path)]),
    edges: graph.paths.flatMap((path) => graph.edgesIn(path)),
    occurrences: graph.paths.flatMap((path) => graph.occurrencesIn(path)),
    looseEnds: graph.paths.flatMap((path) => graph.looseEndsIn(path)),
    health: health(),
    work,
    events,
  });
  return withGraph(portsForCall(signal), signal, read, options);
}

/** The graph of these files, with short ways to ask about it. */
export async function graphOf(files) {
  const graph = await readGraph(folderWith(files));
  const ofKind = (kind) => graph.edges.filter((edge) => edge.kind === kind);
  return {
    ...graph,
    node: (id) => graph.nodes.find((node) => node.id === id),
    symbols: (path) =>
      graph.nodes
        .filter((node) => node.path === path && node.line)
        .map(({ id, kind }) => `${kind} ${id.slice(path.length + 2)}`),
    /** As `from -> to`. */
    pairs: (kind) => [...new Set(ofKind(kind).map(({ from, to }) => `${from} -> ${to}`))],
    /** What the code in a file calls, line by line. */
    callsIn: (path) =>
      ofKind('calls')
        .filter(({ from }) => from.split('::')[0] === path)
        .map(({ to }) => to),
    unresolved: graph.looseEnds
      .filter(({ kind, external }) => kind === 'call' && !external)
      .map(({ name }) => name),
  };
}

/**
 * Checks the calls that are marked in the files. A line that ends in `// -> a.ts::f` or
 * `# -> a.py::f` calls exactly the symbols listed there, and `-> nothing` none.
 */
export async function expectMarkedCalls(files) {
  const { edges } = await graphOf(files);
  const marked = Object.entries(files).flatMap(([path, text]) =>
    (typeof text === 'string' ? text.split('\n') : []).flatMap((code, at) => {
      const [, before, listed] = /^(.*?)(?:\/\/|#) -> (.*)$/.exec(code) ?? [];
      return listed ? [{ path, line: at + 1, code: before.trim(), listed }] : [];
    }),
  );
  const called = ({ path, line }) => {
    const ends = edges.filter(
      (edge) => edge.kind === 'calls' && edge.line === line && edge.from.split('::')[0] === path,
    );
    return [...new Set(ends.map(({ to }) => to))].sort().join(', ') || 'nothing';
  };
  expect(marked.length).toBeGreaterThan(0);
  expect(marked.map((mark) => `${mark.code} ${called(mark)}`)).toEqual(
    marked.map(({ code, listed }) => `${code} ${listed.split(', ').sort().join(', ')}`),
  );
}
