import type { Store } from '@codegenie/contracts';
import { EDGE_KINDS, type Edge, type EdgeKind, type GraphNode } from '@codegenie/graph';
import { LABELS, type Label, labelOf, typeOf } from '@codegenie/graph/cypher';
import { type Ends, edgeLine, nodeLine } from './tables.ts';

/** The parallel reader takes no line break inside a value. */
const CSV = `header=false, auto_detect=false, parallel=false, escape='"'`;
/** A judgment: few writes, and little garbage that lives long. */
const PIECE_LENGTH = 2 ** 16;

const ALL_ENDS = LABELS.flatMap((from) => LABELS.map((to): Ends => [from, to]));

const nodeFile = (label: Label): string => `${label}.csv`;
const edgeFile = (kind: EdgeKind, [from, to]: Ends): string => `${kind}-${from}-${to}.csv`;

/** Nodes and edges on their way to the engine, in one file for each of its tables. */
export class CsvFiles {
  /** Of all the text. */
  length = 0;
  readonly #folder: Store;
  readonly #unwritten = new Map<string, string>();

  constructor(folder: Store) {
    this.#folder = folder;
  }

  /** Says whether it wrote to the disk, as `addEdge` does. */
  addNode(node: GraphNode): boolean {
    return this.#add(nodeFile(labelOf(node.kind)), nodeLine(node));
  }

  addEdge(edge: Edge, ends: Ends): boolean {
    return this.#add(edgeFile(edge.kind, ends), edgeLine(edge));
  }

  finish(): void {
    for (const [name, piece] of this.#unwritten) this.#folder.append(name, piece);
  }

  /** Each label that has nodes, with what follows `FROM` in a statement that reads them. */
  nodeSources(): [Label, string][] {
    const labels = LABELS.filter((label) => this.#unwritten.has(nodeFile(label)));
    return labels.map((label) => [label, `'${nodeFile(label)}' (${CSV})`]);
  }

  endsOf(kind: EdgeKind): Ends[] {
    return ALL_ENDS.filter((ends) => this.#unwritten.has(edgeFile(kind, ends)));
  }

  edgeCopies(): string[] {
    return EDGE_KINDS.flatMap((kind) =>
      this.endsOf(kind).map((ends) => {
        const options = `${CSV}, from='${ends[0]}', to='${ends[1]}'`;
        return `COPY ${typeOf(kind)} FROM '${edgeFile(kind, ends)}' (${options})`;
      }),
    );
  }

  #add(name: string, line: string): boolean {
    const piece = (this.#unwritten.get(name) ?? '') + line;
    const isFull = piece.length >= PIECE_LENGTH;
    if (isFull) this.#folder.append(name, piece);
    this.#unwritten.set(name, isFull ? '' : piece);
    this.length += line.length;
    return isFull;
  }
}
