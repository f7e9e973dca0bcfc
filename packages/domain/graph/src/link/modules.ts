import { emptyFacts } from '../facts/empty.ts';
import { keyOf } from '../keys.ts';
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
    const module = this.unit(path, rules).declaration(0);
    this.#askedFor.add(path);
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
}
