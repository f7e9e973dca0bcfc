import { memoized } from '@codegenie/contracts';
import { type Graph, type GraphNode, NODE_KINDS, type NodeKind } from '@codegenie/graph';
import type { CurrentGraph, GraphPorts } from '@codegenie/indexer';
import { isSecretFile } from '@codegenie/sanitizer';
import type { Corpus } from '../postings/corpus.ts';
import { COUNT_BITS, type Field, Passage } from '../postings/model.ts';
import { withIndex } from '../postings/open.ts';
import type { TextIndex } from '../postings/text-index.ts';
import { isReadWhole } from './names.ts';
import { type FileNote, readNote } from './roles.ts';

/** The index of a repository's files, whose passages are the nodes of its graph. */
export class FileIndex {
  readonly text: TextIndex;
  readonly graph: Graph;

  constructor(text: TextIndex, graph: Graph) {
    this.text = text;
    this.graph = graph;
  }

  readonly noteOf = memoized(
    (entry: number): FileNote => readNote(this.text.notes()[entry] as string),
  );

  pathOf(entry: number): string {
    return this.text.names[entry] as string;
  }

  entryAt(passage: number): number {
    return this.text.get(passage, Passage.entry);
  }

  /** The file's own, and then those of its symbols. */
  passagesOf(entry: number): number[] {
    const passages = [];
    for (let at = this.text.firstPassages[entry] as number; this.entryAt(at) === entry; at++)
      passages.push(at);
    return passages;
  }

  kindAt(passage: number): NodeKind {
    return NODE_KINDS[this.text.get(passage, Passage.kind)] as NodeKind;
  }

  isFileAt(passage: number): boolean {
    return this.text.get(passage, Passage.symbol) === 0;
  }

  /** The entries whose own passage, and not only a symbol's, has a term. */
  filesWith(field: Field, term: string): number[] {
    const entries = [];
    for (const posting of this.text.postingsOf(field, term)) {
      const passage = posting >>> COUNT_BITS;
      if (this.isFileAt(passage)) entries.push(this.entryAt(passage));
    }
    return entries;
  }

  nodeAt(passage: number): GraphNode {
    const path = this.pathOf(this.entryAt(passage));
    const symbol = this.text.get(passage, Passage.symbol);
    return (
      (symbol > 0 && this.graph.locate(path)?.view.symbols.node(symbol)) || this.graph.end(path)
    );
  }

  /** Undefined for what is outside the repository, or in a file that is not searched. */
  passageOf(id: string): number | undefined {
    const entry = this.entryOf(this.graph.pathOf(id) ?? '');
    if (entry === undefined) return undefined;
    return (this.text.firstPassages[entry] as number) + (this.graph.locate(id)?.symbol ?? 0);
  }

  readonly entryOf = memoized((path: string) => this.text.entryOf(path));

  /** By path and then by place, whatever the order in which files were indexed. */
  compare(a: number, b: number): number {
    const [one, other] = [this.pathOf(this.entryAt(a)), this.pathOf(this.entryAt(b))];
    return one === other ? a - b : one < other ? -1 : 1;
  }
}

/** Files of secrets are not in it, and nor are links, which could lead to one. */
export function withFileIndex<Answer>(
  current: CurrentGraph,
  ports: GraphPorts,
  signal: AbortSignal,
  ask: (index: FileIndex) => Answer | Promise<Answer>,
): Promise<Answer> {
  const { tree, graph, index } = current;
  const hashOf = (path: string): string =>
    tree
      .contentHash(path, isReadWhole(path, tree) || graph.isCode(path) ? 'whole' : 'head')
      .slice(0, 16);
  const corpus: Corpus = {
    name: 'files',
    // Attributes say which files are generated, and in which language.
    origin: [
      index.header.origin,
      ...tree.files.filter((path) => path.endsWith('.gitattributes')).map(hashOf),
    ].join(' '),
    isKept: !tree.tracksCache,
    stamp: tree.stamp(),
    async list() {
      const paths = graph.paths.filter(
        (path) => !isSecretFile(path) && tree.info(path).linkTarget === undefined,
      );
      const versions = new Map(paths.map((path) => [path, hashOf(path)]));
      tree.saveHashes();
      return versions;
    },
    add: async (versions, builder) =>
      (await import('./reader.ts')).addFiles(versions, builder, current, signal),
  };
  return withIndex(corpus, ports, (text) => ask(new FileIndex(text, graph)));
}
