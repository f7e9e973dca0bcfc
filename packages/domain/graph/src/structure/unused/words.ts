import { groupBy, lazy } from '@codegenie/contracts';
import { folderOf, nameOf } from '@codegenie/formats/paths';
import type { Occurrence } from '../../model.ts';
import { moduleNamesOf } from '../../reach/naming.ts';
import type { Graph } from '../../view/graph.ts';
import { type Numbered, ownNameOf } from '../all-nodes.ts';
import { isPython } from './conventions.ts';
import type { Liveness } from './liveness.ts';

const WORD = /\w+/g;
/** A name in a path or a dotted string, or one that stands alone in quotes or in a tag. */
const MODULE_NAME =
  /(?<=[/"'`<]|["'][\w.]+\.|\bmod )[\w[][\w\][-]*|(?<![\w-])[\w-]+(?=\.\w{1,6}\b(?![.(]))/g;
const ANY_NAME = /[\w-]+/g;
const GLOB = /(?<![\w-])([\w-]+)\/(?:\*\*\/)?\*/g;
/** The fixed start of a name that is put together, as in `"visit_" + kind`, or that is looked for. */
const PREFIX =
  /["'`](_*[A-Za-z]\w+)(?:["'`] *\+|\$?\{|%s)|starts[wW]ith\(["'](_*[A-Za-z]\w+_)["']/g;
const COMMENT = /^\s*(?:\/\/(?!go:|\/ *<)|\/?\*(?=[\s*]|$)(?!.*[{@]))/;
const PYTHON_COMMENT = /^\s*#(?! *type:)/;

/** Finds the names of what seems dead in the places that the graph does not account for. */
export class Words {
  readonly #graph: Graph;
  readonly #liveness: Liveness;
  /** A name leaves these once no further mention of it could tell more. */
  readonly #symbols: Map<string | undefined, readonly Numbered[]>;
  readonly #files: Map<string, readonly Numbered[]>;
  readonly #folders: Map<string, readonly Numbered[]>;
  readonly #prefixes = new Set<string>();

  constructor(graph: Graph, liveness: Liveness) {
    this.#graph = graph;
    this.#liveness = liveness;
    const dead = liveness.nodes.list.filter((node) => !liveness.isLive(node));
    const symbols = dead.filter(
      (node) => node.symbol > 0 && liveness.standings.of(node) !== 'part',
    );
    const files = dead.filter(({ symbol, id }) => symbol === 0 && !graph.rulesOf(id)?.packages);
    this.#symbols = groupBy(symbols, (node) => wordOf(ownNameOf(node)));
    this.#files = groupBy(files, ({ id }) => moduleNamesOf(id)[0].replace(/(?<=.)\..*/, ''));
    this.#folders = groupBy(files, ({ id }) => nameOf(folderOf(id)));
    for (const node of this.#symbols.get(undefined) ?? []) liveness.keep(node);
  }

  read(path: string, text: string): void {
    const isCode = this.#graph.isCode(path) && this.#graph.isRead(path);
    const known = lazy(() =>
      groupBy(isCode ? this.#graph.occurrencesIn(path) : [], ({ line }) => line),
    );
    const comment = isPython(this.#graph, path) ? PYTHON_COMMENT : COMMENT;
    for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
      if (isCode && comment.test(line)) continue;
      const place: Line = {
        path,
        text: line,
        known: () => known().get(at + 1) ?? [],
        user: () => (isCode ? this.#userAt(path, at + 1) : undefined),
      };
      this.#readSymbols(place);
      if (this.#files.size > 0) this.#readFiles(place, isCode);
    }
    if (isCode) for (const [, a, b] of text.matchAll(PREFIX)) this.#prefixes.add(a ?? b ?? '');
  }

  /** Once every file is read. */
  finish(): void {
    const prefixes = [...this.#prefixes];
    for (const [word = '', nodes] of this.#symbols) {
      if (!prefixes.some((prefix) => word.startsWith(prefix))) continue;
      for (const node of nodes)
        if (isPython(this.#graph, node.view.symbols.path) || this.#isMember(node))
          this.#liveness.keepWithParent(node);
    }
  }

  #readSymbols({ text, known, user }: Line): void {
    const words = (text.match(WORD) ?? []).filter((word) => this.#symbols.has(word));
    for (const [word, { length }] of groupBy(words, (each) => each)) {
      const places = known().filter(({ name }) => wordOf(name) === word);
      const exceeds = (some: typeof places): boolean =>
        length > new Set(some.map(({ column }) => column)).size;
      const isUnknown = exceeds(places);
      const isUsed = exceeds(places.filter(({ kind }) => kind === 'definition'));
      settle(this.#symbols, word, (node) => {
        if (!this.#isMember(node)) {
          if (isUnknown) this.#liveness.keepWithMembers(node, user());
          return isUnknown && this.#isLive(user());
        }
        if (isUsed) this.#liveness.keepWithParent(node);
        return isUsed;
      });
    }
  }

  #readFiles({ path, text, known, user }: Line, isCode: boolean): void {
    const isProse = /\.(?:mdx?|rst|txt)$/.test(path);
    const names = text.match(isCode || isProse ? MODULE_NAME : ANY_NAME) ?? [];
    const hasGlobs = text.includes('/*') && !isProse && !/[jt]sconfig|ignore$/.test(path);
    const folders = hasGlobs ? Array.from(text.matchAll(GLOB), ([, name = '']) => name) : [];
    const isNamed =
      names.some((name) => this.#files.has(name)) ||
      folders.some((name) => this.#folders.has(name));
    if (!isNamed || known().some(({ kind }) => kind === 'import')) return;
    const by = user();
    const keep = (file: Numbered): boolean => {
      if (file.id !== path) this.#liveness.keepWhole(file, by);
      return file.id !== path && this.#isLive(by);
    };
    for (const name of names) settle(this.#files, name, keep);
    for (const name of folders) settle(this.#folders, name, keep);
  }

  /** What is not code always is. */
  #isLive(user: Numbered | undefined): boolean {
    return !user || this.#liveness.isLive(user);
  }

  #isMember(node: Numbered): boolean {
    return this.#liveness.standings.of(node) === 'member';
  }

  #userAt(path: string, line: number): Numbered | undefined {
    return this.#liveness.nodes.byId.get(this.#graph.idAt(path, line));
  }
}

interface Line {
  readonly path: string;
  readonly text: string;
  /** The names in it that lead to a node. */
  known(): readonly Occurrence[];
  /** The symbol or the file of code that it is part of. */
  user(): Numbered | undefined;
}

function wordOf(name: string): string | undefined {
  return /\w+/.exec(name)?.[0];
}

/** Leaves under a name only the nodes that this mention does not settle. */
function settle<Name>(
  suspects: Map<Name, readonly Numbered[]>,
  name: Name,
  settles: (node: Numbered) => boolean,
): void {
  const left = suspects.get(name)?.filter((node) => !settles(node));
  if (left?.length) suspects.set(name, left);
  else suspects.delete(name);
}
