import { Flag, Kind, Notice, Space } from '../facts/vocabulary.ts';
import { ancestryOf } from './ancestry.ts';
import { Cell } from './cells.ts';
import type { Declaration } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import { givesTheSame, takesTheSame } from './signatures.ts';
import { type Callable, callable, instance } from './values.ts';

/* For languages in which a type implements each interface whose methods it has. */

type Methods = ReadonlyMap<string, Callable>;

const NONE: readonly never[] = [];

/** The repository's interfaces that a type has the methods of. Those with none are left out. */
export function interfacesOf(type: Declaration, evaluator: Evaluator): readonly Declaration[] {
  type.relativesCell ??= new Cell(type.key);
  return evaluator.cells.get(type.relativesCell, () => search(type, evaluator)) ?? NONE;
}

/** Whether an interface also asks for methods from elsewhere, which cannot be checked. */
export function isPartlyOutside(of: Declaration, evaluator: Evaluator): boolean {
  return ancestryOf(of, evaluator).some(({ is }) => is === 'outside');
}

/** The methods of a type or an interface, with those that it inherits. */
export function methodsOf(type: Declaration, evaluator: Evaluator): Methods {
  const collect = (): Methods => {
    const methods = new Map<string, Callable>();
    evaluator.cells.note(type.key);
    for (const each of [instance(type), ...ancestryOf(type, evaluator)]) {
      if (each.is === 'outside') continue;
      evaluator.cells.note(each.of.key);
      for (const [name, [member]] of each.of.members()) {
        if (member?.kind === Kind.method && !methods.has(name))
          methods.set(name, callable(member, each.bindings));
      }
    }
    return methods;
  };
  type.methodsCell ??= new Cell(type.key);
  return evaluator.cells.get(type.methodsCell, collect) ?? new Map();
}

function search(type: Declaration, evaluator: Evaluator): Declaration[] {
  const methods = methodsOf(type, evaluator);
  const found: Declaration[] = [];
  // An interface with no methods of its own is found by one that it is made of.
  const names = new Set([...methods.keys()].map(Notice.method));
  for (const name of names) {
    for (const { unit, value, key } of evaluator.modules.publishedFor(type.unit, name)) {
      evaluator.cells.note(key);
      const [wanted] = evaluator.targetsOf(unit, value, Space.type);
      if (wanted?.is !== 'declaration' || found.includes(wanted)) continue;
      if (!hasAll(methods, methodsOf(wanted, evaluator), evaluator)) continue;
      found.push(wanted);
      names.add(Notice.base(wanted.name));
    }
  }
  return found;
}

function hasAll(methods: Methods, wanted: Methods, evaluator: Evaluator): boolean {
  for (const name of wanted.keys()) if (!methods.has(name)) return false;
  return [...wanted].every(([name, theirs]) => {
    const ours = methods.get(name) as Callable;
    const isInReach = !theirs.of.has(Flag.private) || theirs.of.unit.folder === ours.of.unit.folder;
    return (
      isInReach && takesTheSame(ours, theirs, evaluator) && givesTheSame(ours, theirs, evaluator)
    );
  });
}
