import { keyOf } from '../keys.ts';
import { TermColumn } from './facts.ts';
import { Rows } from './rows.ts';
import { isMemberOp, type NameIndex, Op, type Term, type TermList } from './vocabulary.ts';

/** Writes one file's terms, with the names and lists that they use. `Op` says what each means. */
export class Terms {
  readonly rows = new Rows(TermColumn.width);
  lists: number[] = [];
  names: string[] = [];
  #nameIndexes = new Map<string, NameIndex>();
  #builtins = new Map<string, Term>();

  clear(): void {
    this.rows.clear();
    this.rows.add(Op.unknown, 0, 0);
    this.lists = [0];
    this.names = [''];
    this.#nameIndexes = new Map([['', 0]]);
    this.#builtins = new Map();
  }

  intern(name: string): NameIndex {
    let index = this.#nameIndexes.get(name);
    if (index === undefined) {
      index = this.names.push(name.includes('\0') ? name.replaceAll('\0', '\uFFFD') : name) - 1;
      this.#nameIndexes.set(name, index);
    }
    return index;
  }

  add(op: Op, a: number, b = 0): Term {
    return this.rows.add(op, a, b);
  }

  /** A term that is made from another, and so is unknown if that is. */
  from(op: Op, term: Term, b = 0): Term {
    return term === 0 ? 0 : this.rows.add(op, term, b);
  }

  opOf(term: Term): Op {
    return this.rows.get(term, TermColumn.op) as Op;
  }

  list(items: readonly Term[]): TermList {
    if (items.length === 0) return 0;
    const list = this.lists.push(items.length) - 1;
    for (const item of items) this.lists.push(item);
    return list;
  }

  itemsOf(list: TermList): Term[] {
    return this.lists.slice(list + 1, list + 1 + (this.lists[list] as number));
  }

  member(term: Term, name: string): Term {
    return term === 0 ? 0 : this.rows.add(Op.member, term, this.intern(name));
  }

  field(term: Term, name: string): Term {
    return this.from(Op.field, term, this.intern(name));
  }

  path(term: Term, name: string): Term {
    return this.from(Op.path, term, this.intern(name));
  }

  fallback(first: Term, second: Term): Term {
    return first === 0 || second === 0 ? first || second : this.add(Op.fallback, first, second);
  }

  firstNaming(options: readonly Term[]): Term {
    return options.reduceRight((rest, term) => this.fallback(term, rest), 0);
  }

  /** For a call that has to exist before its arguments do, since they refer to it. */
  setArguments(call: Term, items: readonly Term[]): void {
    if (call !== 0) this.rows.set(call, TermColumn.b, this.list(items));
  }

  argumentsOf(call: Term): Term[] {
    return this.itemsOf(this.rows.get(call, TermColumn.b));
  }

  /** What a member is looked up on. */
  receiverOf(term: Term): Term | undefined {
    return isMemberOp(this.opOf(term)) ? this.rows.get(term, TermColumn.a) : undefined;
  }

  /** A term that is unknown until it is filled, for what is needed before it can be read. */
  placeholder(): Term {
    return this.rows.add(Op.unknown, 0, 0);
  }

  /** Makes a term the same as another, which must not be a name that still waits for its scope. */
  fill(term: Term, from: Term): void {
    this.rows.cells.copyWithin(
      term * TermColumn.width,
      from * TermColumn.width,
      (from + 1) * TermColumn.width,
    );
  }

  callMember(term: Term, name: string): Term {
    return this.from(Op.call, this.member(term, name));
  }

  instance(type: Term, typeArguments: readonly Term[]): Term {
    return type === 0 ? 0 : this.rows.add(Op.instance, type, this.list(typeArguments));
  }

  /** An instance of a type of the language's prelude. */
  builtin(name: string, typeArguments?: readonly Term[]): Term {
    if (typeArguments) return this.instance(this.add(Op.builtin, this.intern(name)), typeArguments);
    let plain = this.#builtins.get(name);
    if (plain === undefined) {
      plain = this.builtin(name, []);
      this.#builtins.set(name, plain);
    }
    return plain;
  }

  either(options: readonly Term[]): Term {
    return this.#combine(Op.either, options);
  }

  both(parts: readonly Term[]): Term {
    return this.#combine(Op.both, parts);
  }

  /** Only a key of the text is kept, which may be a secret. */
  literal(type: Term, text: string): Term {
    return this.add(Op.literal, type, keyOf(text) & 0xffff);
  }

  /** A term with the same value, which names nothing. */
  like(term: Term): Term {
    return term === 0 ? 0 : this.add(Op.both, this.list([term]));
  }

  /** `sequence` names the prelude's type that it acts as, which has one type parameter. */
  tuple(items: readonly Term[], sequence: string): Term {
    const whole = this.builtin(sequence, [this.either(items)]);
    return items.length > MAX_OPTIONS ? whole : this.add(Op.tuple, this.list(items), whole);
  }

  #combine(op: Op, terms: readonly Term[]): Term {
    const known: Term[] = [];
    for (let at = 0; at < terms.length && known.length <= MAX_OPTIONS; at++) {
      const term = terms[at] as Term;
      if (term !== 0 && !known.includes(term)) known.push(term);
    }
    if (known.length > MAX_OPTIONS) known[MAX_OPTIONS] = this.add(Op.more, 0);
    return known.length > 1 ? this.add(op, this.list(known)) : (known[0] ?? 0);
  }
}

/** A judgment: how many types a value may have before the rest are left as unresolved. */
export const MAX_OPTIONS = 24;
