import { groupBy } from '@codegenie/contracts';
import { emptyFacts } from '../facts/empty.ts';
import { keyOf, packageKeyOf, publishedKeyOf } from '../keys.ts';
import type { Resolution } from '../modules.ts';
import type { Cells } from './cells.ts';
import { type Declaration, Unit } from './declaration.ts';
import type { LinkRules, Program } from './program.ts';
import { outside, type Target } from './values.ts';

/** Opens a program's files as they are needed, and notes each look at whether one exists. */
export class Modules {
  readonly #program: Program;
  readonly #cells: Cells;
  readonly #askedFor = new Set<string>();
  readonly #units = new Map<string, Unit>();
  readonly #packages = new Map<string, ReadonlyMap<string, readonly Declaration[]>>();

  constructor(program: Program, cells: Cells) {
    this.#program = program;
    this.#cells = cells;
  }

  /** A file whose code is not read is a module with no members. */
  unit(path: string, rules: LinkRules): Unit {
    let unit = this.#units.get(path);
    if (!unit) {
      const file = this.#program.open(path) ?? { facts: emptyFacts(), resolutions: [], rules };
      unit = new Unit(path, file);
      this.#units.set(path, unit);
    }
    return unit;
  }

  /** Lets go of a file that no other has asked for. It would be opened afresh, to the same results. */
  release(path: string): void {
    if (!this.#askedFor.has(path)) this.#units.delete(path);
  }

  prelude(rules: LinkRules): Declaration {
    return this.unit(rules.prelude ?? '', rules).declaration(0);
  }

  /** Undefined if there is no such file. */
  at(path: string, rules: LinkRules): Declaration | undefined {
    if (!this.#units.has(path) && !this.#program.hasFile(path)) {
      this.#cells.note(keyOf(path));
      return undefined;
    }
    const module = this.#kept(path, rules).declaration(0);
    this.#cells.note(module.key);
    return module;
  }

  targetOf(resolution: Resolution | undefined, rules: LinkRules): Target | undefined {
    switch (resolution?.kind) {
      case 'file':
        return this.at(resolution.path, rules);
      case 'folders': {
        for (const path of resolution.paths) this.#cells.note(keyOf(path));
        const paths = resolution.paths.filter((path) => this.#program.hasFolder(path));
        return paths.length > 0 ? { is: 'folders', isOpen: false, paths } : undefined;
      }
      case 'external':
        return outside(resolution.id);
      default:
        return undefined;
    }
  }

  submodule(parent: Resolution, name: string, rules: LinkRules): Target | undefined {
    for (const candidate of rules.submodulesOf?.(parent, name) ?? []) {
      const target = this.targetOf(candidate, rules);
      if (target) return target;
    }
    return undefined;
  }

  /** What the files of a folder that are in its package always, or only for tests, have of a name. */
  inPackage(folder: string, name: string, rules: LinkRules, when: string): readonly Declaration[] {
    this.#cells.note(packageKeyOf(folder, name));
    const key = `${rules.prelude} ${when} ${folder}`;
    let members = this.#packages.get(key);
    if (!members) {
      const paths = this.#program
        .filesIn(folder)
        .filter((path) => rules.packages?.takes(path) === when);
      // Files are extracted in order, so a wait for the last is mostly the only one.
      const units = paths.toReversed().map((path) => this.#kept(path, rules));
      const all = units
        .reverse()
        .flatMap((unit) => [...unit.declaration(0).members().values()].flat());
      members = groupBy(all, (member) => member.name);
      this.#packages.set(key, members);
    }
    return members.get(name) ?? [];
  }

  /** The files that may be part of a package of these folders. */
  filesOfPackage(folders: readonly string[], rules: LinkRules): Unit[] {
    for (const folder of folders) this.#cells.note(keyOf(folder));
    return folders
      .flatMap((folder) => this.#program.filesIn(folder))
      .filter((path) => rules.packages?.takes(path) === 'always')
      .toReversed()
      .map((path) => this.#kept(path, rules))
      .reverse();
  }

  /** What is published under a name by product code, or else by tests, in the files that pass a test. */
  published(
    name: string,
    rules: LinkRules,
    ofTests: boolean,
    isWanted: (path: string) => boolean = () => true,
  ): Declaration[] {
    this.#cells.note(publishedKeyOf(name));
    return this.#program
      .publishers(name, rules, ofTests)
      .filter(isWanted)
      .flatMap((path) => this.#kept(path, rules).published().get(name) ?? []);
  }

  /** What a file can find published under a name. Product code sees nothing of tests. */
  publishedFor(unit: Unit, name: string, isWanted?: (path: string) => boolean): Declaration[] {
    const found = this.published(name, unit.rules, false, isWanted);
    return unit.isTest ? found.concat(this.published(name, unit.rules, true, isWanted)) : found;
  }

  #kept(path: string, rules: LinkRules): Unit {
    const unit = this.unit(path, rules);
    this.#askedFor.add(path);
    return unit;
  }
}
