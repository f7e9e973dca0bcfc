import { type Graph, type GraphNode, qualifiedNameIn, type Stretch } from '@codegenie/graph';
import { linesWithout } from './comments.ts';

/** A file's code, dealt out to its symbols. Comments and blank lines are left out. */
export interface OwnTexts {
  /** Each with its qualified name, unnumbered, and the lines that are in it and in none of its members. */
  readonly symbols: readonly {
    readonly node: GraphNode;
    readonly name: string;
    readonly text: string;
  }[];
  /** Outside any symbol, the lines that import or export, and the others. */
  readonly imports: readonly string[];
  readonly topLevel: readonly string[];
}

/** What is left of an import over several lines, besides its names and its specifier. */
const IMPORT_FRAME =
  /^(?:\s*(?:(?:import|export|type|pub|use|const|var|let)(?!\w|::)|pub\(\w+\)|\w*::))*[\s{}()[\],;*]*$|^\s*package [^\s;]+[\s;]*$|^\s*(?:from|import) \S|^__all__\b|^\s*(["'])\w+\1,$/;

const DOCSTRING = /^(\s*(?:async )?def .*?:)\n\s*r?("""|''').*?\2/s;

const VALUES = new Set(['constant', 'variable', 'field']);

export function ownTextsOf(
  path: string,
  text: string,
  graph: Graph,
  comments: readonly Stretch[],
): OwnTexts {
  const lines = linesWithout(text, comments);
  const nodes = graph.symbolsIn(path);
  const owners = ownersOf(nodes, lines.length);
  const own = new Map(nodes.map((node) => [node, [] as string[]]));
  const importLines = graph.locate(path)?.view.usages().importLines();
  const [imports, topLevel]: [string[], string[]] = [[], []];
  for (const [at, written] of lines.entries()) {
    const line = written.trimEnd();
    if (line === '') continue;
    for (const node of owners[at + 1] ?? []) own.get(node)?.push(line);
    if (!owners[at + 1])
      (importLines?.has(at + 1) || IMPORT_FRAME.test(line) ? imports : topLevel).push(line);
  }
  // A value that is not written out, as in an enum, may follow from its place.
  let place = 0;
  const symbols = nodes.map((node) => {
    const code = withoutDocstring(own.get(node)?.join('\n') ?? '', node, text);
    place = VALUES.has(node.kind) && /^\s*\w+,?$/.test(code) ? place + 1 : 0;
    const name = qualifiedNameIn(node.id, path).replace(/#\d+$/, '');
    return { node, name, text: place ? `${code} ${place}` : code };
  });
  return { symbols, imports, topLevel };
}

/** A decorator may show a docstring, and a test may run the examples in it. Any other is a comment. */
function withoutDocstring(code: string, { kind, startLine }: GraphNode, file: string): string {
  const isPlain = (kind === 'function' || kind === 'method') && startLine === undefined;
  if (!isPlain || !/"""|'''/.test(code) || file.includes('__doc__')) return code;
  return code.replace(DOCSTRING, (found, head) => (found.includes('>>>') ? found : head));
}

/** For each line, its innermost symbols. A line on which several start, or one ends beside another, is of each. */
function ownersOf(nodes: readonly GraphNode[], count: number): (GraphNode[] | undefined)[] {
  const owners = new Array<GraphNode[] | undefined>(count + 1);
  const startOf = (node: GraphNode): number => node.startLine ?? node.line ?? 0;
  const lengthOf = (node: GraphNode): number => (node.endLine ?? 0) - startOf(node);
  for (const node of nodes.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    for (let line = startOf(node); line <= (node.endLine ?? 0); line++) {
      const sharing =
        owners[line]?.filter(
          (other) =>
            startOf(other) === line ||
            (other.endLine === line && !node.id.startsWith(`${other.id}.`)),
        ) ?? [];
      owners[line] = [...sharing, node];
    }
  }
  return owners;
}
