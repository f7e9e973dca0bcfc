import type { Term } from '@codegenie/graph/facts';
import { Declared, Flag, Kind, Notice, Space } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { readTemplate } from './macros.ts';
import { attributeMatching, describeItem, type Item } from './symbols.ts';
import { noteDefinition } from './tests.ts';
import { MACRO, nameIn, type Walk } from './walk.ts';

/** A macro that does what `?` does: `match $e { Ok(v) => v, … }`. */
const UNWRAPS =
  /^[{(\s]*(?:use [\w:*]+;\s*)?match \$\w+ \{\s*(?:[\w$:]*::)?(?:Ok|Some)\((\w+)\) => \1\b/;

const DECLARES =
  /^[{([](?:\s|(?:\/\/|#\[)[^\n]*\n)*(?:#\[.*\] *)?(?:pub|fn|impl|mod|use|struct|enum|trait|const|static|type)\b/;

/** A macro's calls are its own. It is expanded only if it takes nothing and declares items. */
export function readMacroRules(walk: Walk, item: Item): void {
  const { tree, facts } = walk;
  const name = tree.field(item.node, 'name');
  const rule = tree.next(name);
  const isExported = attributeMatching(walk, item, /^macro_export\b/) && !walk.block;
  const macro = facts.declare(
    nameIn(walk, name),
    Kind.function,
    MACRO | (isExported ? Flag.exported : 0),
  );
  describeItem(walk, macro, item, rule);
  facts.bind(macro);
  noteDefinition(walk, item, macro);
  const body = tree.field(rule, 'right');
  if (UNWRAPS.test(tree.text(body))) facts.within(macro, () => declareUnwrapping(walk));
  const takesNothing = /^\(\s*\)$/.test(tree.text(tree.first(rule))) && !tree.next(rule);
  if (takesNothing && !walk.block && DECLARES.test(tree.text(body)))
    walk.expansions.set(facts.nameOf(macro), { start: tree.start(body), end: tree.end(body) });
  else facts.within(macro, () => readRules(walk, rule));
  if (walk.block) return;
  facts.flag(macro, Flag.member);
  facts.publish(Notice.atRoot(facts.nameOf(macro)), facts.termFor(macro));
}

/** What it gives is known if it has one rule, besides those that invoke it again. */
function readRules(walk: Walk, first: SyntaxNode): void {
  const { tree, facts } = walk;
  const invocation = `${facts.nameOf(facts.current)}!`;
  const values: Term[] = [];
  for (let rule = first; rule; rule = tree.next(rule)) {
    const body = tree.field(rule, 'right');
    const value = body && readTemplate(walk, body);
    if (body && !tree.text(body).includes(invocation)) values.push(value);
  }
  if (values.length === 1) facts.set(facts.current, Declared.value, values[0] as Term);
}

/** As `fn<T>(value: Try<T>) -> T`. */
function declareUnwrapping({ facts }: Walk): void {
  const parameter = facts.termFor(facts.declare('T', Kind.typeParameter, Space.type));
  const type = facts.terms.instance(parameter, []);
  facts.addGenerics(facts.current, [parameter]);
  facts.define('', Kind.parameter, Space.value, facts.terms.builtin('Try', [type]));
  facts.set(facts.current, Declared.type, type);
}
