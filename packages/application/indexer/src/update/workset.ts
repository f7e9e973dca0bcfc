import { type FileTree, groupBy, lazy, positionFinder } from '@codegenie/contracts';
import { folderOf, foldersHolding } from '@codegenie/formats/paths';
import {
  Facts,
  type Language,
  type Languages,
  type LinkRules,
  Links,
  type Program,
  type SourceFile,
} from '@codegenie/graph';
import type { GraphIndex } from '../store/graph-index.ts';
import { Publishers } from './publishers.ts';

/** Thrown at a look into a file that is still being extracted. It is no `Error`, whose stack is slow to take. */
export class NotYet {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }
}

type Packed = Omit<SourceFile, 'facts'> & { readonly facts: Uint8Array };

/** The files of the next graph: those that have changed, over those of the previous one. */
export class Workset implements Program {
  /** Their facts stay packed, since there may be very many. */
  readonly #changed = new Map<string, Packed | undefined>();
  /** Those of them that are still being extracted. */
  readonly pending = new Set<string>();
  readonly hasFile: (path: string) => boolean;
  readonly #previous: GraphIndex | undefined;
  readonly #languages: Languages;
  readonly #folders: () => ReadonlySet<string>;
  readonly #filesByFolder: () => ReadonlyMap<string, readonly string[]>;
  readonly #publishers: Publishers;

  constructor(tree: FileTree, languages: Languages, previous: GraphIndex | undefined) {
    const positionOf = positionFinder(tree.files);
    this.hasFile = (path) => positionOf(path) !== undefined;
    this.#folders = lazy(() => foldersHolding(tree.files));
    this.#filesByFolder = lazy(() => groupBy(tree.files, folderOf));
    this.#publishers = new Publishers(this, previous);
    this.#previous = previous;
    this.#languages = languages;
  }

  hasFolder(path: string): boolean {
    return this.#folders().has(path);
  }

  filesIn(folder: string): readonly string[] {
    return this.#filesByFolder().get(folder) ?? [];
  }

  publishers(name: string, rules: LinkRules, ofTests: boolean): readonly string[] {
    return this.#publishers.of(name, rules, ofTests);
  }

  open(path: string): SourceFile | undefined {
    if (this.pending.has(path)) throw new NotYet(path);
    if (!this.#changed.has(path)) return this.before(path);
    const packed = this.#changed.get(path);
    return packed && { ...packed, facts: new Facts(packed.facts) };
  }

  /** Undefined stands for a file that is gone, or whose code is not read. */
  change(path: string, file: SourceFile | undefined): void {
    this.#changed.set(path, file && { ...file, facts: file.facts.bytes });
  }

  isChanged(path: string): boolean {
    return this.#changed.has(path);
  }

  changedPaths(): string[] {
    return [...this.#changed.keys()];
  }

  /** The file as the previous graph has it. */
  before(path: string): SourceFile | undefined {
    const position = this.#previous?.positionOf(path);
    if (position === undefined || !this.#previous?.hasRecord(position)) return undefined;
    const { facts, links } = this.#previous.recordAt(position);
    const { rules } = this.languageOf(path) as Language;
    return { facts: new Facts(facts), resolutions: new Links(links).resolutions(), rules };
  }

  languageOf(path: string): Language | undefined {
    return (
      this.#languages.dialectOf(path)?.language ??
      this.#languages.all.find(({ rules }) => rules.prelude === path)
    );
  }
}
