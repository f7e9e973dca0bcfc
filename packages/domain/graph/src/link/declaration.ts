import { groupBy } from '@codegenie/contracts';
import { folderOf } from '@codegenie/formats/paths';
import { isTestCode } from '@codegenie/formats/test-names';
import { Declared, type Facts } from '../facts/facts.ts';
import {
  type DeclarationIndex,
  Flag,
  isPublished,
  Kind,
  type Term,
  type TermList,
} from '../facts/vocabulary.ts';
import { type Key, keyIn, keyOf } from '../keys.ts';
import { symbolId } from '../model.ts';
import type { Resolution } from '../modules.ts';
import type { Cell } from './cells.ts';
import type { LinkRules, SourceFile } from './program.ts';
import type { Ancestry, Callable, Inherited, Target, Value, Wildcard } from './values.ts';

/** A judgment: how many assignments to one member are looked at for each use of it. */
export const MAX_NAMESAKES = 64;

const LOCAL_KINDS = new Set<Kind>([Kind.variable, Kind.constant, Kind.alias]);

const NONE: readonly Declaration[] = [];

/** A file, opened for linking. Its declarations become objects as they are asked for. */
export class Unit {
  readonly path: string;
  readonly facts: Facts;
  readonly resolutions: readonly Resolution[];
  readonly rules: LinkRules;
  readonly isPrelude: boolean;
  readonly #declarations: (Declaration | undefined)[];
  /** For each declaration, its first child and its next sibling. */
  #family: Int32Array | undefined;
  #published: Map<string, Declaration[]> | undefined;
  #isTest: boolean | undefined;
  #folder: string | undefined;

  constructor(path: string, { facts, resolutions, rules }: SourceFile) {
    this.path = path;
    this.facts = facts;
    this.resolutions = resolutions;
    this.rules = rules;
    this.isPrelude = path === rules.prelude;
    this.#declarations = new Array(facts.declarations.count);
  }

  get label(): string {
    return this.declaration(0).name;
  }

  get folder(): string {
    this.#folder ??= folderOf(this.path);
    return this.#folder;
  }

  get isTest(): boolean {
    this.#isTest ??= isTestCode(this.path);
    return this.#isTest;
  }

  published(): ReadonlyMap<string, readonly Declaration[]> {
    if (!this.#published) {
      const { declarations } = this.facts;
      const found = [];
      for (let index = 1; index < declarations.count; index++) {
        if (isPublished(declarations.get(index, Declared.kind)))
          found.push(this.declaration(index));
      }
      this.#published = groupBy(found, ({ name }) => name);
    }
    return this.#published;
  }

  declaration(index: DeclarationIndex): Declaration {
    let declaration = this.#declarations[index];
    if (!declaration) {
      declaration = new Declaration(this, index);
      this.#declarations[index] = declaration;
    }
    return declaration;
  }

  /** Once the file is linked, few of its variables and imports are asked for again. No value is one of them. */
  forgetLocals(): void {
    const declarations = this.#declarations;
    for (let index = 0; index < declarations.length; index++) {
      const local = declarations[index];
      if (
        local &&
        LOCAL_KINDS.has(local.kind) &&
        !local.has(Flag.member | Flag.extended | Flag.symbol)
      )
        declarations[index] = undefined;
    }
  }

  /** The children whose cell in this column passes the test, in order. */
  childrenOf(
    index: DeclarationIndex,
    column: number,
    test: (cell: number) => boolean,
  ): Declaration[] {
    this.#family ??= familyOf(this.facts);
    const family = this.#family;
    const children = [];
    for (let child = family[2 * index] as number; child; child = family[2 * child + 1] as number) {
      if (test(this.facts.declarations.get(child, column))) children.push(this.declaration(child));
    }
    return children.slice();
  }
}

function familyOf({ declarations }: Facts): Int32Array {
  const family = new Int32Array(2 * declarations.count);
  for (let child = declarations.count - 1; child > 0; child--) {
    const parent = declarations.get(child, Declared.parent);
    family[2 * child + 1] = family[2 * parent] as number;
    family[2 * parent] = child;
  }
  return family;
}

function byName(declarations: readonly Declaration[]): Map<string, Declaration[]> {
  const members = new Map<string, Declaration[]>();
  for (const member of declarations) {
    const namesakes = members.get(member.name);
    if (!namesakes) members.set(member.name, [member]);
    else if (namesakes.length < MAX_NAMESAKES) namesakes.push(member);
  }
  return members;
}

const isMember = (flags: number): boolean => (flags & Flag.member) !== 0;
const isParameter = (kind: number): boolean => kind === Kind.parameter;

export class Declaration {
  readonly is = 'declaration';
  readonly unit: Unit;
  readonly index: DeclarationIndex;
  readonly name: string;
  readonly kind: Kind;
  readonly flags: number;
  /** Undefined for a module. */
  readonly parent: Declaration | undefined;
  /** Namesakes in one parent share it. It is also what a look for that member notes. */
  readonly key: Key;
  /** Whether it lies in something with type parameters or a receiver, and so may mention them. */
  readonly isNested: boolean;

  valueCell: Cell<Value> | undefined = undefined;
  resultCell: Cell<Value> | undefined = undefined;
  ancestryCell: Cell<Ancestry> | undefined = undefined;
  wildcardsCell: Cell<readonly Wildcard[]> | undefined = undefined;
  definitionCell: Cell<readonly Target[]> | undefined = undefined;
  /** Of a module, those that declare it. Of a type, the interfaces that it has the shape of. */
  relativesCell: Cell<readonly Declaration[]> | undefined = undefined;
  methodsCell: Cell<ReadonlyMap<string, Callable>> | undefined = undefined;
  /** By space. */
  aliasCells: Cell<readonly Target[]>[] | undefined = undefined;
  /** By space, and then by name. */
  inheritedCells: Map<string, Cell<Inherited>>[] | undefined = undefined;

  #members: Map<string, Declaration[]> | undefined;
  #parameters: readonly Declaration[] | undefined;
  #id: string | undefined;

  constructor(unit: Unit, index: DeclarationIndex) {
    const { declarations } = unit.facts;
    const parent =
      index === 0 ? undefined : unit.declaration(declarations.get(index, Declared.parent));
    this.unit = unit;
    this.index = index;
    this.name = unit.facts.name(declarations.get(index, Declared.name));
    this.kind = declarations.get(index, Declared.kind) as Kind;
    this.flags = declarations.get(index, Declared.flags);
    this.parent = parent;
    this.key = parent ? keyIn(parent.key, this.name) : keyOf(unit.path);
    this.isNested =
      parent !== undefined && (parent.isNested || parent.isClassLike() || parent.generics !== 0);
  }

  get type(): Term {
    return this.#cell(Declared.type);
  }

  get value(): Term {
    return this.#cell(Declared.value);
  }

  get bases(): TermList {
    return this.#cell(Declared.bases);
  }

  get generics(): TermList {
    return this.#cell(Declared.generics);
  }

  get nextOverload(): Declaration | undefined {
    const next = this.#cell(Declared.overload);
    return next === 0 ? undefined : this.unit.declaration(next);
  }

  /** The id of its node. Empty if it has none. */
  get id(): string {
    if (this.#id === undefined) {
      const symbol = this.#cell(Declared.symbol);
      const { path, facts, isPrelude } = this.unit;
      const id = symbol === 0 ? '' : symbolId(path, facts.qualifiedName(symbol));
      this.#id = isPrelude ? '' : this.index === 0 ? path : id;
    }
    return this.#id;
  }

  has(flag: number): boolean {
    return (this.flags & flag) !== 0;
  }

  isClassLike(): boolean {
    const { kind } = this;
    if (kind === Kind.type) return this.has(Flag.extended);
    return kind === Kind.class || kind === Kind.interface || kind === Kind.enum;
  }

  isFunction(): boolean {
    return this.kind === Kind.function || this.kind === Kind.method;
  }

  /** Whether its bases are wildcard imports, and not ancestors. */
  isModuleLike(): boolean {
    return this.kind === Kind.module || this.kind === Kind.namespace;
  }

  /** Whether it may have members that it does not declare itself. */
  mayInherit(): boolean {
    if (this.bases !== 0) return !this.isModuleLike();
    return this.isExtensible();
  }

  isExtensible(): boolean {
    const { rules, isPrelude } = this.unit;
    return rules.extensions !== undefined && !isPrelude && this.isClassLike();
  }

  encloses(inner: Declaration): boolean {
    for (let at = inner.parent; at; at = at.parent) if (at === this) return true;
    return false;
  }

  members(): ReadonlyMap<string, readonly Declaration[]> {
    this.#members ??= byName(this.unit.childrenOf(this.index, Declared.flags, isMember));
    return this.#members;
  }

  /** Its own members of that name in any of these spaces. */
  membersNamed(name: string, space: number): readonly Declaration[] {
    const all = this.members().get(name) ?? NONE;
    if (all.length === 1) return (all[0] as Declaration).flags & space ? all : NONE;
    return all.length === 0 ? all : all.filter((member) => member.flags & space);
  }

  parameters(): readonly Declaration[] {
    this.#parameters ??= this.unit.childrenOf(this.index, Declared.kind, isParameter);
    return this.#parameters;
  }

  #cell(column: number): number {
    return this.unit.facts.declarations.get(this.index, column);
  }
}
