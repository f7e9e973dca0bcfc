import { unique } from '@codegenie/contracts';
import {
  Declared,
  Flag,
  ImportFlag,
  Kind,
  MODULE,
  Space,
  type Term,
  Use,
} from '@codegenie/graph/facts';
import type {
  BindingIdentifier,
  ExportAllDeclaration,
  ExportNamedDeclaration,
  ModuleExportName,
  Node,
} from 'oxc-parser';
import { nameStart } from './syntax.ts';
import type { Walk } from './walk.ts';

/** The flags of a declaration in these spaces that is made where the walk now is. */
export function flagsFor({ exporter, facts }: Walk, spaces: number, outer: Node): number {
  const isExported =
    outer.type === 'ExportNamedDeclaration' ||
    (exporter.exportsAll && facts.current === exporter.owner);
  if (!isExported) return spaces;
  const isStatic = exporter.isStatic && spaces & Space.value;
  return spaces | Flag.member | Flag.exported | (isStatic ? Space.static : 0);
}

/** `export { a, b as c }`, with or without `from`. */
export function readExportList(
  walk: Walk,
  { source, specifiers, exportKind }: ExportNamedDeclaration,
): void {
  if (!source) {
    for (const { local, exported } of specifiers) exportLocal(walk, local, nameOf(exported));
    return;
  }
  const isTypeOnly =
    exportKind === 'type' ||
    (specifiers.length > 0 && specifiers.every((each) => each.exportKind === 'type'));
  const module = walk.facts.import(
    source.value,
    isTypeOnly ? ImportFlag.typeOnly : 0,
    source.start + 1,
  );
  for (const { local, exported } of specifiers) {
    const term = walk.facts.useMember(
      Use.export,
      module,
      nameOf(local),
      nameStart(local),
      Space.all,
    );
    exportAlias(walk, nameOf(exported), term);
  }
}

export function readExportAll(
  walk: Walk,
  { source, exported, exportKind }: ExportAllDeclaration,
): void {
  const { facts } = walk;
  const module = facts.import(
    source.value,
    exportKind === 'type' ? ImportFlag.typeOnly : 0,
    source.start + 1,
  );
  facts.site(Use.export, module, '*', source.start + 1);
  if (exported) exportAlias(walk, nameOf(exported), module);
  else facts.addBases(walk.exporter.owner, [module]);
}

export function exportAlias(
  walk: Walk,
  name: string,
  term: Term,
  spaces: number = Space.all,
  owner = walk.exporter.owner,
): void {
  const isHidden = name === 'default' || name[0] === '@';
  const alias = walk.facts.declare(
    name,
    Kind.alias,
    spaces | Flag.member | (isHidden ? Flag.private : 0),
    owner,
  );
  walk.facts.set(alias, Declared.value, term);
}

/** Exports what a name of the file means in each space, which is known only at the file's end. */
export function exportLocal(
  walk: Walk,
  local: ModuleExportName | BindingIdentifier,
  as: string,
): void {
  const { facts } = walk;
  const { owner } = walk.exporter;
  const name = nameOf(local);
  const index = facts.terms.intern(name);
  const lookUps = [Space.value, Space.type, Space.namespace].map((space) =>
    facts.scopes.lookUp(index, space),
  );
  facts.whenBound(() => {
    const declarations = unique(lookUps.flatMap((term) => facts.declarationOf(term) ?? []));
    for (const declaration of declarations) {
      const term = facts.termFor(declaration);
      const spaces = facts.get(declaration, Declared.flags) & Space.all;
      facts.flag(declaration, Flag.exported);
      facts.site(Use.export, term, name, nameStart(local), spaces);
      exportAlias(walk, as, term, spaces, owner);
    }
  });
}

/** A default import of a CommonJS module is the module, unless that exports a `default`. */
export function markCommonJs(walk: Walk): void {
  if (walk.isCommonJs) return;
  walk.isCommonJs = true;
  if (!/\bexports\.default\s*=/.test(walk.text))
    exportAlias(walk, 'default', walk.facts.termFor(MODULE), Space.all, MODULE);
}

export function nameOf(node: ModuleExportName | BindingIdentifier): string {
  return node.type === 'Literal' ? node.value : node.name;
}
