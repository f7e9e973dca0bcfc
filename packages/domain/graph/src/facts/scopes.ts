import { leadingCount } from '@codegenie/contracts';
import { TermColumn } from './facts.ts';
import { Rows } from './rows.ts';
import { MAX_OPTIONS, type Terms } from './terms.ts';
import { type NameIndex, Op, Space, type Term } from './vocabulary.ts';

export interface ScopeRules {
  /** Whether a binding that is meant for the whole function, such as `var`, stops here. */
  readonly isFunction?: boolean;
  /** Whether its code runs later, and so sees the last bindings of the scopes around it. */
  readonly runsLater?: boolean;
  /** Whether code that runs later looks past it, as methods do past their class in Python. */
  readonly isSkipped?: boolean;
  /** Whether a name that is used before it is bound here is that of a scope around. */
  readonly isInOrder?: boolean;
  /**
   * What a name that it does not bind means, as where a class may inherit it. `outside` gives what it
   * means in the scopes around. It is asked once for each name, when the scope closes.
   */
  unbound?(name: NameIndex, space: number, outside: () => Term): Term | undefined;
}

/** A stretch of code that may not run. Of the arms of one choice, only one does. */
interface Arm {
  readonly parent: Arm | undefined;
  readonly choice: object | undefined;
  /** Whether control never goes on from its end. */
  leaves: boolean;
}

interface Binding {
  readonly name: NameIndex;
  readonly term: Term;
  readonly spaces: number;
  /** When it takes effect. One that holds throughout its scope has 0. */
  readonly since: number;
  readonly arm: Arm;
  /** A narrowed type holds only in its own arm. */
  readonly isNarrowing: boolean;
}

interface Scope {
  readonly rules: ScopeRules;
  readonly arm: Arm;
  /** Where its names start among those that wait. */
  readonly firstWaiting: number;
  /** For each name, in the order in which they take effect. */
  bindings: Map<NameIndex, Binding[]> | undefined;
}

const Waiting = { term: 0, time: 1, arm: 2, width: 3 } as const;
const AT_THE_END = 2 ** 30;

/**
 * Binds names by lexical scope. A name's term waits until a scope that binds it closes, and then
 * becomes the term that it is bound to. One that no scope binds stays free.
 */
export class Scopes {
  readonly #terms: Terms;
  readonly #waiting = new Rows(Waiting.width);
  #open: Scope[] = [];
  #arms: Arm[] = [];
  #armIndexes: number[] = [];
  #armIndex = 0;
  #time = 1;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  clear(): void {
    this.#waiting.clear();
    this.#open = [];
    this.#arms = [{ parent: undefined, choice: undefined, leaves: false }];
    this.#armIndexes = [];
    this.#armIndex = 0;
    this.#time = 1;
  }

  /** The term for a name that is used here. */
  lookUp(name: NameIndex, space: number): Term {
    const term = this.#terms.rows.add(Op.free, name, space);
    this.#waiting.add(term, this.#time, this.#armIndex);
    return term;
  }

  /** Binds a name throughout the innermost scope, or throughout the function. */
  bindThroughout(name: NameIndex, term: Term, spaces: number, inFunction = false): void {
    const scope = inFunction ? this.#open.findLast(({ rules }) => rules.isFunction) : undefined;
    const { arm } = scope ?? this.#innermost();
    const binding = { name, term, spaces, since: 0, arm, isNarrowing: false };
    this.#bindingsOf(name, scope).unshift(binding);
  }

  /** Binds a name from here on. */
  bindFromHere(name: NameIndex, term: Term, spaces: number = Space.all): void {
    this.#bindInOrder(name, term, spaces, false);
  }

  /** From here to the end of the arm or scope, the name is known to be of this type. */
  narrow(name: NameIndex, type: Term): void {
    const narrowed = this.#terms.add(Op.narrowed, this.lookUp(name, Space.value), type);
    this.#bindInOrder(name, narrowed, Space.value, true);
  }

  /** What the innermost scope has so far bound the name to, in any of these spaces. */
  boundHere(name: NameIndex, spaces: number): Term {
    const bindings = this.#innermost().bindings?.get(name);
    return bindings?.findLast((each) => each.spaces & spaces && !each.isNarrowing)?.term ?? 0;
  }

  open(rules: ScopeRules): void {
    const arm = this.#arms[this.#armIndex] as Arm;
    this.#open.push({ rules, arm, firstWaiting: this.#waiting.count, bindings: undefined });
  }

  close(): void {
    const scope = this.#open.pop() as Scope;
    if (!scope.bindings && !scope.rules.runsLater && !scope.rules.unbound) return;
    const waiting = this.#waiting;
    let kept = scope.firstWaiting;
    for (let row = kept; row < waiting.count; row++) {
      if (this.#settle(row, scope)) continue;
      const time = scope.rules.runsLater ? AT_THE_END : waiting.get(row, Waiting.time);
      waiting.set(kept, Waiting.term, waiting.get(row, Waiting.term));
      waiting.set(kept, Waiting.time, time);
      waiting.set(kept++, Waiting.arm, waiting.get(row, Waiting.arm));
    }
    waiting.count = kept;
    if (scope.rules.unbound) this.#settleUnbound(scope);
  }

  /** The terms that the innermost scope's names are bound to at its end. */
  lastBindings(): Term[] {
    const { arm, bindings = new Map() } = this.#innermost();
    return [...bindings.values()].flatMap((all: Binding[]) =>
      reaching(
        all.filter((each) => !each.isNarrowing),
        AT_THE_END,
        arm,
        Space.all,
      ),
    );
  }

  /** Arms that share a `choice` exclude each other. */
  enterArm(choice?: object): void {
    this.#armIndexes.push(this.#armIndex);
    const parent = this.#arms[this.#armIndex];
    this.#armIndex = this.#arms.push({ parent, choice, leaves: false }) - 1;
  }

  leaveArm(leaves = false): void {
    (this.#arms[this.#armIndex] as Arm).leaves = leaves;
    this.#armIndex = this.#armIndexes.pop() ?? 0;
  }

  #innermost(): Scope {
    return this.#open[this.#open.length - 1] as Scope;
  }

  #bindInOrder(name: NameIndex, term: Term, spaces: number, isNarrowing: boolean): void {
    const arm = this.#arms[this.#armIndex] as Arm;
    this.#bindingsOf(name).push({ name, term, spaces, since: ++this.#time, arm, isNarrowing });
  }

  #bindingsOf(name: NameIndex, scope = this.#innermost()): Binding[] {
    scope.bindings ??= new Map();
    let bindings = scope.bindings.get(name);
    if (!bindings) {
      bindings = [];
      scope.bindings.set(name, bindings);
    }
    return bindings;
  }

  /** Gives a waiting name its meaning, if this scope has one for it. */
  #settle(row: number, { bindings, rules }: Scope): boolean {
    const { rows } = this.#terms;
    const term = this.#waiting.get(row, Waiting.term);
    const candidates = bindings?.get(rows.get(term, TermColumn.a));
    if (!candidates) return false;
    const time = this.#waiting.get(row, Waiting.time);
    if (rules.isSkipped && time === AT_THE_END) return false;
    const arm = this.#arms[this.#waiting.get(row, Waiting.arm)] as Arm;
    const meaning = this.#meaning(candidates, time, arm, rows.get(term, TermColumn.b), rules);
    if (meaning !== 0) this.#terms.fill(term, meaning);
    return meaning !== 0;
  }

  #settleUnbound({ rules, firstWaiting }: Scope): void {
    const waiting = this.#waiting;
    const { rows } = this.#terms;
    const left = waiting.cells.slice(firstWaiting * Waiting.width, waiting.count * Waiting.width);
    waiting.count = firstWaiting;
    const meanings = new Map<number, Term | undefined>();
    for (let at = 0; at < left.length; at += Waiting.width) {
      const term = left[at + Waiting.term] as Term;
      const name = rows.get(term, TermColumn.a);
      const space = rows.get(term, TermColumn.b);
      const wait = (each: Term): Term => {
        waiting.add(each, left[at + Waiting.time] as number, left[at + Waiting.arm] as number);
        return each;
      };
      const key = name * (Space.all + 1) + space;
      if (!meanings.has(key))
        meanings.set(
          key,
          rules.unbound?.(name, space, () => wait(rows.add(Op.free, name, space))),
        );
      const meaning = meanings.get(key);
      // What means only the same as outside still waits, and so cannot be copied.
      if (meaning === undefined || rows.get(meaning, TermColumn.op) === Op.free) wait(term);
      else this.#terms.fill(term, meaning);
    }
  }

  #meaning(all: Binding[], time: number, arm: Arm, space: number, rules: ScopeRules): Term {
    const first = all[0] as Binding;
    if (all.length === 1 && first.since === 0) return first.spaces & space ? first.term : 0;
    const found = this.#terms.either(reaching(all, time, arm, space));
    if (found !== 0 || rules.isSkipped || rules.isInOrder) return found;
    // Used before it is bound: in a loop, or in an annotation that looks ahead.
    return all.findLast((each) => each.spaces & space && !each.isNarrowing)?.term ?? 0;
  }
}

/** The terms of the bindings that may be the latest at that time and in that arm, latest first. */
function reaching(all: readonly Binding[], time: number, arm: Arm, space: number): Term[] {
  const terms: Term[] = [];
  const last = leadingCount(all, ({ since }) => since <= time) - 1;
  for (let at = last; at >= 0 && terms.length < MAX_OPTIONS; at--) {
    const binding = all[at] as Binding;
    if ((binding.spaces & space) === 0) continue;
    if (encloses(binding.arm, arm)) {
      terms.push(binding.term);
      break;
    }
    if (!binding.isNarrowing && mayPrecede(binding.arm, arm)) terms.push(binding.term);
  }
  return terms;
}

function encloses(outer: Arm, inner: Arm): boolean {
  for (let arm: Arm | undefined = inner; arm; arm = arm.parent) if (arm === outer) return true;
  return false;
}

/** Whether control can get from the earlier arm to the later one, which it does not enclose. */
function mayPrecede(earlier: Arm, later: Arm): boolean {
  let outermost = earlier;
  for (let arm: Arm | undefined = earlier; arm && !encloses(arm, later); arm = arm.parent) {
    if (arm.leaves) return false;
    outermost = arm;
  }
  for (let arm: Arm | undefined = later; arm && outermost.choice; arm = arm.parent) {
    if (arm.choice === outermost.choice) return false;
  }
  return true;
}
