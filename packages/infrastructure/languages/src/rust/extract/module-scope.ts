import {
  type DeclarationIndex,
  Declared,
  Kind,
  Op,
  type ScopeRules,
  Space,
  type Term,
} from '@codegenie/graph/facts';
import { hasCapital, MACRO, type Module, type Walk } from './walk.ts';

/** The space in which the first name of a wildcard's path is looked up. No wildcard may bring that. */
export const BEFORE_WILDCARD = Space.namespace | Space.value;

/** What a name means in a module, which sees nothing of those around it but for their macros. */
export function scopeOf(walk: Walk, module: Module): ScopeRules {
  const { facts } = walk;
  const { terms } = facts;
  const self = facts.termFor(module.declaration);
  const root = terms.add(Op.root, module.declaration);

  /** What may be the first name of a path: a module, or a crate. */
  const asHead = (name: string, space: number, own: Term, isDeclared: boolean): Term => {
    // `use a::a` takes its own name from the crate.
    if (isDeclared && !module.selfNamed.has(name))
      return terms.firstNaming([own, walk.crate(name)]);
    // What the root declares is at hand too: as `extern crate`, or in the 2015 edition.
    const ofRoot = space === BEFORE_WILDCARD ? 0 : terms.path(root, name);
    return terms.firstNaming([
      walk.crate(name),
      own,
      terms.add(Op.builtin, terms.intern(name)),
      ofRoot,
    ]);
  };

  const asItem = (name: string, own: Term): Term => {
    const variants = module.variants.map((each) => terms.path(each, name));
    return terms.firstNaming([own, ...variants, terms.add(Op.builtin, terms.intern(name))]);
  };

  const asMacro = (name: string, own: Term, outside: () => Term): Term =>
    terms.fallback(own, module.path.length > 0 ? outside() : terms.path(root, name));

  return {
    unbound(index, space, outside) {
      const name = terms.names[index] as string;
      const declared = module.items.get(name)?.filter((each) => facts.has(each, space)) ?? [];
      const isHead = (space & Space.namespace) !== 0 && !hasCapital(name) && !walk.isPrelude;
      const only = soleMeaning(walk, declared, isHead || space === MACRO);
      if (only) return only;
      const mayHave =
        declared.length > 0 || (module.wildcards.length > 0 && space !== BEFORE_WILDCARD);
      const own = mayHave ? terms.path(self, name) : 0;
      if (isHead) return asHead(name, space, own, declared.length > 0);
      return space === MACRO ? asMacro(name, own, outside) : asItem(name, own);
    },
  };
}

/** A function's import may share its name with a crate or a macro, so it does not settle those. */
function soleMeaning(
  { facts }: Walk,
  declared: readonly DeclarationIndex[],
  isShared: boolean,
): Term {
  const [first, second] = declared;
  if (!first || second) return 0;
  return isShared && facts.get(first, Declared.kind) === Kind.alias ? 0 : facts.termFor(first);
}
