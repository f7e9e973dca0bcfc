import { Declared, Flag, Kind, Notice, Space } from '@codegenie/graph/facts';
import { attributeMatching, describeItem, type Item } from './symbols.ts';
import { MACRO, nameIn, type Walk } from './walk.ts';

/** A macro that does what `?` does: `match $e { Ok(v) => v, … }`. */
const UNWRAPS = /^[{(\s]*match \$\w+ \{\s*(?:[\w$:]*::)?(?:Ok|Some)\((\w+)\) => \1\b/;

/** A macro is not expanded, unless it takes nothing, so that its one rule is plain Rust. */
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
  const body = tree.field(rule, 'right');
  if (UNWRAPS.test(tree.text(body))) facts.within(macro, () => declareUnwrapping(walk));
  if (walk.block) return;
  facts.flag(macro, Flag.member);
  facts.publish(Notice.atRoot(facts.nameOf(macro)), facts.termFor(macro));
  if (/^\(\s*\)$/.test(tree.text(tree.first(rule))) && !tree.next(rule))
    walk.expansions.set(facts.nameOf(macro), { start: tree.start(body), end: tree.end(body) });
}

/** As `fn<T>(value: Try<T>) -> T`. */
function declareUnwrapping({ facts }: Walk): void {
  const parameter = facts.termFor(facts.declare('T', Kind.typeParameter, Space.type));
  const type = facts.terms.instance(parameter, []);
  facts.addGenerics(facts.current, [parameter]);
  facts.define('', Kind.parameter, Space.value, facts.terms.builtin('Try', [type]));
  facts.set(facts.current, Declared.type, type);
}
