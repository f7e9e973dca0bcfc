import { Declared, Flag, ImportFlag, Kind, MODULE, Space, type Term } from '@codegenie/graph/facts';
import { lineCommentAbove } from '../../comments.ts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import { labelOf } from '../names.ts';
import type { Walk } from './walk.ts';

/** The member through which a package tells the name that it goes by. */
const goingBy = (name: string): string => `@package ${name}`;

/** Reads the package clause and the imports, and then all that follows them. */
export function readFile(walk: Walk): void {
  const { facts, tree } = walk;
  const { terms } = facts;
  if (walk.role !== 'prelude')
    readPackageClause(walk, tree.childOfType(tree.root, 'package_clause'));
  const unnamed = new Map<string, Term>();
  const isImport = (use: Term): boolean =>
    facts.get(facts.declarationOf(use) ?? MODULE, Declared.kind) === Kind.alias;
  // Every import is used, so one whose likely name is not must go by another.
  const unbound = (name: number, space: number, outside: () => Term): Term | undefined => {
    if (space !== Space.value + Space.namespace) return undefined;
    const misnamed = [...unnamed].filter(
      ([likely]) => !walk.importNames.get(likely)?.some(isImport),
    );
    if (misnamed.length === 0) return undefined;
    const among = terms.either(misnamed.map(([, module]) => module));
    return terms.fallback(outside(), terms.member(among, goingBy(terms.names[name] as string)));
  };
  inBlock(
    walk,
    () => {
      for (let node = tree.first(tree.root); node; node = tree.next(node)) {
        if (tree.type(node) === 'import_declaration') readImports(walk, node, unnamed);
        else walk.statement(node);
      }
    },
    { unbound },
  );
}

function readPackageClause({ facts, tree, text }: Walk, clause: SyntaxNode): void {
  const name = tree.text(tree.first(clause));
  const constraint = /^\/\/go:build[ \t]+(.*)/m.exec(text.slice(0, tree.start(clause)))?.[1] ?? '';
  facts.label(labelOf(name, constraint.trim()));
  facts.doc = lineCommentAbove(text, tree.start(clause), '//');
  const own = facts.module('.', ImportFlag.tentative);
  facts.addBases(MODULE, [own]);
  facts.flag(MODULE, Flag.sealed);
  facts.define(goingBy(name), Kind.alias, Space.all | Flag.member, 0, own);
}

function readImports(walk: Walk, node: SyntaxNode, unnamed: Map<string, Term>): void {
  const { facts, tree } = walk;
  for (const spec of tree.children(tree.childOfType(node, 'import_spec_list') || node)) {
    const path = tree.field(spec, 'path');
    if (!path) continue;
    const specifier = tree.text(path).slice(1, -1);
    const module = facts.import(specifier, 0, tree.start(path) + 1);
    const given = tree.text(tree.field(spec, 'name'));
    const name = given || likelyNameOf(specifier);
    if (name === '.') facts.addBases(MODULE, [module]);
    if (name === '.' || name === '_') continue;
    if (!given) unnamed.set(name, module);
    walk.importNames.set(name, []);
    facts.bind(facts.define(name, Kind.alias, Space.all, 0, module));
  }
}

/** By convention, `yaml` for `gopkg.in/yaml.v3` and `isatty` for `mattn/go-isatty/v2`. */
function likelyNameOf(path: string): string {
  const last = path
    .replace(/\/v(?:[2-9]|[1-9]\d)$/, '')
    .split('/')
    .pop() as string;
  return last.replace(/^go-|[.-](?:v\d+|go)$/g, '').replaceAll('-', '');
}
