import type { FileView } from '../view/file-view.ts';
import type { Graph } from '../view/graph.ts';
import type { Usage } from '../view/usages.ts';

/** A file, as symbol 0, or one of its symbols. */
export interface Numbered {
  readonly id: string;
  readonly at: number;
  readonly view: FileView;
  readonly symbol: number;
}

/** The nodes of every file that is read, numbered, for questions about the whole graph. */
export class AllNodes {
  readonly list: Numbered[] = [];
  readonly files: Numbered[] = [];
  readonly byId = new Map<string, Numbered>();

  constructor(graph: Graph) {
    for (const path of graph.paths) {
      const view = graph.locate(path)?.view;
      for (let symbol = 0; view && symbol < view.symbols.count; symbol++) {
        const node = { id: view.symbols.idOf(symbol), at: this.list.length, view, symbol };
        this.list.push(node);
        this.byId.set(node.id, node);
        if (symbol === 0) this.files.push(node);
      }
    }
  }

  fileOf({ at, symbol }: Numbered): Numbered {
    return this.list[at - symbol] as Numbered;
  }

  parentOf({ at, view, symbol }: Numbered): Numbered {
    return this.list[at - symbol + view.symbols.parentOf(symbol)] as Numbered;
  }

  /** A file and its symbols. */
  inFile({ at, view }: Numbered): Numbered[] {
    return this.list.slice(at, at + view.symbols.count);
  }

  eachUse(visit: (from: Numbered, to: Numbered, usage: Usage) => void): void {
    const find = (id: string): Numbered | undefined => this.byId.get(id);
    for (const { view, at } of this.files)
      view
        .usages()
        .each(find, (owner, to, usage) => visit(this.list[at + owner] as Numbered, to, usage));
  }
}

export function kindOf({ view, symbol }: Numbered): string {
  return symbol === 0 ? 'file' : view.symbols.kindOf(symbol);
}

export function ownNameOf({ view, symbol }: Numbered): string {
  return view.symbols.facts.nameOfSymbol(symbol);
}
