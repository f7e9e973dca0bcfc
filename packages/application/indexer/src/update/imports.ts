import { compareText, type RepoSnapshot, type WorkingTree } from '@codegenie/contracts';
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
import { hashOf } from './survey.ts';
import type { Workset } from './workset.ts';

interface Needs {
  readonly language: Language;
  readonly tree: WorkingTree;
  readonly workset: Workset;
  /** The facts of the language's files that are new or edited. */
  readonly arrived: ReadonlyMap<string, Facts>;
  /** Its other files. */
  readonly kept: () => readonly string[];
  /** Undefined if a file has come or gone, after which any import may lead elsewhere. */
  readonly known: Configuration | undefined;
}

/** Puts each file whose imports lead somewhere new, or that is new itself, in the workset. */
export async function resolveImports(needs: Needs): Promise<Configuration> {
  const { language, tree, workset, arrived, known } = needs;
  const { rules } = language;
  const isCurrent =
    known?.hashes.every(([path, hash]) => hashOf(tree, path, 'whole') === hash) ?? false;
  const waiting = new Map(arrived);
  if (known && isCurrent) {
    // Most edits add no import, and opening the rules takes longer than the rest of such an update.
    for (const [path, facts] of arrived) {
      const resolutions = asBefore(facts, workset.before(path));
      if (!resolutions) continue;
      workset.changed.set(path, { facts, resolutions, rules });
      waiting.delete(path);
    }
    if (waiting.size === 0) return known;
  }

  const { resolve, configuration } = await openRules(language, tree);
  const resolveAll = (path: string, facts: Facts): Resolution[] =>
    requestsOf(facts).map((request) => resolve(request, path));
  for (const [path, facts] of waiting)
    workset.changed.set(path, { facts, resolutions: resolveAll(path, facts), rules });
  for (const path of isCurrent ? [] : needs.kept()) {
    const file = workset.before(path);
    const resolutions = file ? resolveAll(path, file.facts) : [];
    if (file && spelled(resolutions) !== spelled(file.resolutions))
      workset.changed.set(path, { ...file, resolutions });
  }
  return configuration;
}

async function openRules(
  language: Language,
  tree: WorkingTree,
): Promise<{ resolve: ResolveModule; configuration: Configuration }> {
  const read = new Set<string>();
  const watched: RepoSnapshot = {
    files: tree.files,
    info: tree.info,
    readText(path) {
      read.add(path);
      return tree.readText(path);
    },
  };
  const { resolve, warnings } = await language.openModules(watched);
  const hashes = [...read]
    .sort(compareText)
    .map((path) => [path, hashOf(tree, path, 'whole')] as const);
  return { resolve, configuration: { hashes, warnings: warnings() } };
}

/** The resolutions of a file's imports, if it had every one of them before. */
function asBefore(facts: Facts, before: SourceFile | undefined): Resolution[] | undefined {
  const keyOf = ({ specifier, isRequire }: ModuleRequest): string =>
    `${Number(isRequire)}${specifier}`;
  const known = new Map(
    before &&
      requestsOf(before.facts).map((request, at) => [keyOf(request), before.resolutions[at]]),
  );
  const resolutions = requestsOf(facts).map((request) => known.get(keyOf(request)));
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

function spelled(resolutions: readonly Resolution[]): string {
  return resolutions.map(spellResolution).join('\0');
}
