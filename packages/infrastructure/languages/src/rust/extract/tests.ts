import { type DeclarationIndex, Flag } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { attributeMatching, type Item } from './symbols.ts';
import type { Walk } from './walk.ts';

/** As in `#[test]`, `#[tokio::test]`, `#[wasm_bindgen_test]` and those of other crates for tests. */
const MARK = String.raw`(?:\w+::)*(?:(?:\w+_|rs|prop|g)?test|test_(?:case|matrix)|quickcheck|parameterized|bench)\b(?!::)`;
const TEST = new RegExp(String.raw`^${MARK}|^cfg_attr\(.*,\s*${MARK}(?:\([^()]*\))?[\s,]*\)$`, 's');
const HOLDS_TEST = new RegExp(String.raw`#\[${MARK}`);
const CFG_TEST = /^cfg\((?:all\()?test\b/;

/** What macros such as `lazy_static!` and `bitflags!` are given. */
const DATA =
  /^.(?:\s|\/\/[^\n]*\n|#\[[^\]]*\])*(?:pub(?:\([^)]*\))?\s+)?(?:static|const|struct|enum)\s/;

export function isTest(walk: Walk, item: Item): boolean {
  return attributeMatching(walk, item, TEST) !== undefined;
}

export function isOnlyForTests(walk: Walk, item: Item): boolean {
  return attributeMatching(walk, item, CFG_TEST) !== undefined;
}

export function noteDefinition(walk: Walk, { node }: Item, macro: DeclarationIndex): void {
  if (HOLDS_TEST.test(walk.tree.text(node))) walk.facts.flag(macro, Flag.writesTests);
}

/** Macros are not expanded, so a module is marked if one among its items may write tests. */
export function noteInvocation(walk: Walk, item: Item, body: SyntaxNode): void {
  const { tree, facts, module } = walk;
  if (walk.block || walk.owner) return;
  const given = tree.text(body);
  const isAmongTests = module.isForTests || isOnlyForTests(walk, item);
  if (isAmongTests ? !DATA.test(given) : HOLDS_TEST.test(given))
    facts.flag(module.declaration, Flag.writesTests);
}
