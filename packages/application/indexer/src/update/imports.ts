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
  const waiting = isCurrent
    ? [...arrived].filter(([path, facts]) => !keepImports(path, facts, needs))
    : [...arrived];
  if (known && isCurrent && waiting.length === 0) return known;

  const { resolve, configuration } = await openRules(language, tree);
  const resolved = (path: string, facts: Facts): SourceFile => ({
    facts,
    resolutions: requestsOf(facts).map((request) => resolve(request, path)),
    rules,
  });
  for (const [path, facts] of waiting) workset.changed.set(path, resolved(path, facts));
  for (const path of isCurrent ? [] : needs.kept()) {
    const before = workset.before(path);
    const after = before && resolved(path, before.facts);
    if (after && spelled(after) !== spelled(before)) workset.changed.set(path, after);
  }
  return configuration;
}

/** Most edits add no import, and opening the rules takes longer than the rest of such an update. */
function keepImports(path: string, facts: Facts, { workset, language }: Needs): boolean {
  const resolutions = asBefore(facts, workset.before(path));
  if (resolutions) workset.changed.set(path, { facts, resolutions, rules: language.rules });
  return resolutions !== undefined;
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

function spelled({ resolutions }: SourceFile): string {
  return resolutions.map(spellResolution).join('\0');
}
