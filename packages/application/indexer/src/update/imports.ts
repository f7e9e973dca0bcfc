import { compareText, type FileTree, type RepoSnapshot } from '@codegenie/contracts';
import {
  type Facts,
  Import,
  ImportFlag,
  type Language,
  type ModuleRequest,
  type Resolution,
  type ResolveModule,
  type SourceFile,
  spellResolution,
} from '@codegenie/graph';
import type { Configuration } from '../store/graph-index.ts';
import { hashOf } from './arrivals.ts';

/** Where one language's imports lead. Its module rules are opened only if they are needed. */
export class Imports {
  /** Whether an import leads where it did in the previous graph. */
  readonly areAsBefore: boolean;
  configuration: Configuration;
  readonly #language: Language;
  readonly #tree: FileTree;
  #resolve: ResolveModule | undefined;

  /** `known` is undefined if a file has come or gone, after which any import may lead elsewhere. */
  constructor(language: Language, tree: FileTree, known: Configuration | undefined) {
    this.#language = language;
    this.#tree = tree;
    this.areAsBefore =
      known?.hashes.every(([path, hash]) => hashOf(tree, path, 'whole') === hash) ?? false;
    this.configuration = known ?? { hashes: [], warnings: [] };
  }

  async open(): Promise<ResolveModule> {
    if (this.#resolve) return this.#resolve;
    const tree = this.#tree;
    const read = new Set<string>();
    const watched: RepoSnapshot = {
      files: tree.files,
      info: tree.info,
      readText(path) {
        read.add(path);
        return tree.readText(path);
      },
    };
    const { resolve, warnings } = await this.#language.openModules(watched);
    const hashes = [...read]
      .sort(compareText)
      .map((path) => [path, hashOf(tree, path, 'whole')] as const);
    this.configuration = { hashes, warnings: warnings() };
    this.#resolve = resolve;
    return resolve;
  }

  /** Most edits add no import, and opening the rules takes longer than the rest of such an update. */
  async resolve(path: string, facts: Facts, before: SourceFile | undefined): Promise<SourceFile> {
    const { rules } = this.#language;
    const requests = requestsOf(facts);
    const known = this.areAsBefore ? asBefore(requests, before) : undefined;
    if (known) return { facts, resolutions: known, rules };
    const resolve = this.#resolve ?? (await this.open());
    return { facts, resolutions: requests.map((request) => resolve(request, path)), rules };
  }
}

export function leadAlike(a: SourceFile, b: SourceFile): boolean {
  return a.resolutions.every(
    (each, at) => spellResolution(each) === spellResolution(b.resolutions[at] as Resolution),
  );
}

/** The resolutions of these imports, if the file had every one of them before. */
function asBefore(
  requests: readonly ModuleRequest[],
  before: SourceFile | undefined,
): Resolution[] | undefined {
  const keyOf = ({ specifier, isRequire }: ModuleRequest): string =>
    `${Number(isRequire)}${specifier}`;
  const known = new Map(
    before &&
      requestsOf(before.facts).map((request, at) => [keyOf(request), before.resolutions[at]]),
  );
  const resolutions = requests.map((request) => known.get(keyOf(request)));
  return resolutions.every((each) => each !== undefined) ? resolutions : undefined;
}

function requestsOf(facts: Facts): ModuleRequest[] {
  const { imports } = facts;
  const requests = [];
  for (let row = 0; row < imports.count; row++) {
    const isRequire = (imports.get(row, Import.flags) & ImportFlag.require) !== 0;
    requests.push({ specifier: facts.name(imports.get(row, Import.specifier)), isRequire });
  }
  return requests;
}
