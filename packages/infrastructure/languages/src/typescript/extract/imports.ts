import { Declared, ImportFlag, Kind, Space, type Term, Use } from '@codegenie/graph/facts';
import type {
  ImportDeclaration,
  ImportExpression,
  Node,
  TSImportEqualsDeclaration,
} from 'oxc-parser';
import { flagsFor, nameOf } from './exports.ts';
import { qualifiedTerm } from './references.ts';
import { nameStart, stringOf } from './syntax.ts';
import type { Walk } from './walk.ts';

export function readImport(
  walk: Walk,
  { source, specifiers, importKind }: ImportDeclaration,
): void {
  const { facts } = walk;
  const isTypeOnly =
    importKind === 'type' ||
    (specifiers.length > 0 &&
      specifiers.every((each) => each.type === 'ImportSpecifier' && each.importKind === 'type'));
  const module = facts.import(source.value, isTypeOnly ? ImportFlag.typeOnly : 0, source.start + 1);
  for (const specifier of specifiers) {
    const { local } = specifier;
    let term = module;
    if (specifier.type === 'ImportSpecifier') {
      const { imported } = specifier;
      term = facts.useMember(
        Use.importName,
        module,
        nameOf(imported),
        nameStart(imported),
        Space.all,
      );
    } else if (specifier.type === 'ImportDefaultSpecifier') {
      term = facts.terms.member(module, 'default');
      facts.site(Use.importName, term, local.name, local.start, Space.all);
    }
    bindAlias(walk, local.name, term);
  }
}

/** `import a = require('a')` and `import A = B.C`. */
export function readImportEquals(
  walk: Walk,
  { id, moduleReference: from, importKind }: TSImportEqualsDeclaration,
  outer: Node,
): void {
  const flags = ImportFlag.require | (importKind === 'type' ? ImportFlag.typeOnly : 0);
  const term =
    from.type === 'TSExternalModuleReference'
      ? walk.facts.import(from.expression.value, flags, from.expression.start + 1)
      : qualifiedTerm(walk, from, Use.importName, Space.all);
  bindAlias(walk, id.name, term, flagsFor(walk, Space.all, outer));
}

export function readDynamicImport(walk: Walk, { source }: ImportExpression): Term {
  const specifier = stringOf(source);
  if (specifier === undefined) walk.expression(source);
  const module =
    specifier === undefined
      ? 0
      : walk.facts.import(specifier, ImportFlag.deferred, source.start + 1);
  return walk.facts.terms.builtin('Promise', [module]);
}

export function bindAlias(
  { facts }: Walk,
  name: string,
  term: Term,
  flags: number = Space.all,
  inFunction = false,
): void {
  const alias = facts.declare(name, Kind.alias, flags);
  facts.set(alias, Declared.value, term);
  facts.bind(alias, inFunction);
}
