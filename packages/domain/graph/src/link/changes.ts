import { groupBy } from '@codegenie/contracts';
import { Declared, TermColumn } from '../facts/facts.ts';
import { Flag, Kind, Op, type Term, type TermList } from '../facts/vocabulary.ts';
import { type Key, keyOf, packageKeyOf, publishedKeyOf, wildcardKeyOf } from '../keys.ts';
import { type Declaration, Unit } from './declaration.ts';
import { spellResolution } from './links.ts';
import type { SourceFile } from './program.ts';

type Operand = 'none' | 'number' | 'name' | 'term' | 'list' | 'declaration' | 'import';

const OPERANDS: Readonly<Record<Op, readonly [Operand, Operand]>> = {
  [Op.unknown]: ['none', 'none'],
  [Op.declared]: ['declaration', 'none'],
  [Op.free]: ['name', 'number'],
  [Op.builtin]: ['name', 'none'],
  [Op.module]: ['import', 'none'],
  [Op.member]: ['term', 'name'],
  [Op.call]: ['term', 'list'],
  [Op.construct]: ['term', 'list'],
  [Op.apply]: ['term', 'list'],
  [Op.instance]: ['term', 'list'],
  [Op.typeOf]: ['term', 'none'],
  [Op.either]: ['list', 'none'],
  [Op.both]: ['list', 'none'],
  [Op.tuple]: ['list', 'term'],
  [Op.awaited]: ['term', 'none'],
  [Op.self]: ['declaration', 'none'],
  [Op.super]: ['term', 'none'],
  [Op.narrowed]: ['term', 'term'],
  [Op.proven]: ['term', 'none'],
  [Op.argument]: ['term', 'number'],
  [Op.parameter]: ['term', 'number'],
  [Op.provided]: ['declaration', 'none'],
  [Op.literal]: ['term', 'number'],
  [Op.more]: ['none', 'none'],
  [Op.keyword]: ['term', 'name'],
  [Op.field]: ['term', 'name'],
  [Op.path]: ['term', 'name'],
  [Op.fallback]: ['term', 'term'],
  [Op.chosen]: ['term', 'list'],
  [Op.parent]: ['term', 'none'],
  [Op.fulfilling]: ['term', 'term'],
  [Op.meant]: ['term', 'number'],
  [Op.root]: ['declaration', 'none'],
};

/** One version of a file, with its declarations by key. */
class Version {
  readonly unit: Unit | undefined;
  readonly byKey: ReadonlyMap<Key, readonly Declaration[]>;

  constructor(path: string, file: SourceFile | undefined) {
    const unit = file && new Unit(path, file);
    const length = file?.facts.declarations.count ?? 0;
    this.unit = unit;
    this.byKey = groupBy(
      Array.from({ length }, (_, index) => (unit as Unit).declaration(index)),
      ({ key }) => key,
    );
  }

  rankOf(declaration: Declaration): number {
    return this.byKey.get(declaration.key)?.indexOf(declaration) ?? -1;
  }
}

/**
 * What another file could tell apart between two versions of this one. Lines, sites and prose are
 * not among that, so most edits leave every other file's links as they are.
 */
export class FileChange {
  readonly #before: Version;
  readonly #after: Version;
  readonly #path: string;
  /** The keys of the declarations that are found by a search, by the key of that search. */
  readonly #found = new Map<Key, Key[]>();
  readonly #alike = new Map<Term, Term>();

  constructor(path: string, before: SourceFile | undefined, after: SourceFile | undefined) {
    this.#path = path;
    this.#before = new Version(path, before);
    this.#after = new Version(path, after);
    for (const { unit } of [this.#before, this.#after]) if (unit) this.#addSearches(unit);
  }

  /** Every key for which `affects` may be true. */
  keys(): Key[] {
    const maps = [this.#before.byKey, this.#after.byKey, this.#found];
    return [keyOf(this.#path), ...maps.flatMap((map) => [...map.keys()])];
  }

  affects(key: Key): boolean {
    if (!this.#before.unit || !this.#after.unit) return true;
    const members = this.#found.get(key) ?? [];
    return (
      this.#differs(key, this.#isSame) || members.some((each) => this.#differs(each, isAsVisible))
    );
  }

  #addSearches(unit: Unit): void {
    const add = (search: Key, { key }: Declaration): void =>
      void this.#found.set(search, [...(this.#found.get(search) ?? []), key]);
    const module = unit.declaration(0);
    for (const [name, [first]] of module.members()) {
      add(wildcardKeyOf(name), first as Declaration);
      if (unit.rules.packages) add(packageKeyOf(unit.folder, name), first as Declaration);
    }
    for (const [name, all] of unit.published()) {
      for (const each of all) add(publishedKeyOf(name), each);
    }
  }

  #differs(key: Key, isSame: (a: Declaration, b: Declaration) => boolean): boolean {
    const before = this.#before.byKey.get(key) ?? [];
    const after = this.#after.byKey.get(key) ?? [];
    try {
      return (
        before.length !== after.length ||
        !before.every((a, at) => isSame(a, after[at] as Declaration))
      );
    } catch (error) {
      if (error instanceof RangeError) return true;
      throw error;
    }
  }

  readonly #isSame = (a: Declaration, b: Declaration): boolean =>
    isAsVisible(a, b) &&
    a.id === b.id &&
    a.isNested === b.isNested &&
    this.#isSameOne(a.parent, b.parent) &&
    this.#isSameOne(a.nextOverload, b.nextOverload) &&
    this.#areSameOnes(a.parameters(), b.parameters()) &&
    this.#areSameOnes(listedMembers(a), listedMembers(b)) &&
    this.#isSameTerm(a.type, b.type) &&
    this.#isSameTerm(a.value, b.value) &&
    this.#isSameList(a.bases, b.bases) &&
    this.#isSameList(a.generics, b.generics);

  /** Whether they are the same declaration. What it says is a matter for its own key. */
  #isSameOne(a: Declaration | undefined, b: Declaration | undefined): boolean {
    if (!a || !b) return a === b;
    return a.key === b.key && isAsVisible(a, b) && this.#before.rankOf(a) === this.#after.rankOf(b);
  }

  #areSameOnes(a: readonly Declaration[], b: readonly Declaration[]): boolean {
    return a.length === b.length && a.every((each, at) => this.#isSameOne(each, b[at]));
  }

  #isSameTerm(a: Term, b: Term): boolean {
    if (this.#alike.get(a) === b) return true;
    const before = (this.#before.unit as Unit).facts.terms;
    const after = (this.#after.unit as Unit).facts.terms;
    const op = before.get(a, TermColumn.op) as Op;
    const isSame =
      op === after.get(b, TermColumn.op) &&
      OPERANDS[op].every((operand, at) =>
        this.#isSameOperand(
          operand,
          before.get(a, TermColumn.a + at),
          after.get(b, TermColumn.a + at),
        ),
      );
    if (isSame) this.#alike.set(a, b);
    return isSame;
  }

  #isSameList(a: TermList, b: TermList): boolean {
    const before = (this.#before.unit as Unit).facts;
    const after = (this.#after.unit as Unit).facts;
    if (before.lengthOf(a) !== after.lengthOf(b)) return false;
    for (let at = 0; at < before.lengthOf(a); at++) {
      if (!this.#isSameTerm(before.item(a, at), after.item(b, at))) return false;
    }
    return true;
  }

  #isSameOperand(operand: Operand, a: number, b: number): boolean {
    const before = this.#before.unit as Unit;
    const after = this.#after.unit as Unit;
    switch (operand) {
      case 'none':
        return true;
      case 'number':
        return a === b;
      case 'name':
        return before.facts.name(a) === after.facts.name(b);
      case 'term':
        return this.#isSameTerm(a, b);
      case 'list':
        return this.#isSameList(a, b);
      case 'declaration':
        return this.#isSameOne(before.declaration(a), after.declaration(b));
      case 'import': {
        const [was, is] = [before.resolutions[a], after.resolutions[b]];
        return !!was && !!is && spellResolution(was) === spellResolution(is);
      }
    }
  }
}

function isAsVisible(a: Declaration, b: Declaration): boolean {
  return a.name === b.name && a.kind === b.kind && a.flags === b.flags;
}

/** Members are mostly looked up by name. These are also gone through. */
function listedMembers({ kind, unit, index }: Declaration): Declaration[] {
  const hasShape =
    unit.rules.implementsByShape && (kind === Kind.interface || kind === Kind.extension);
  if (kind !== Kind.object && kind !== Kind.function && !hasShape) return [];
  return unit.childrenOf(index, Declared.flags, (flags) => (flags & Flag.member) !== 0);
}
