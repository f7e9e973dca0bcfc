import { Op, type Term, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import { readArm } from './control.ts';
import { lastName, readPath } from './paths.ts';
import { piecesOf } from './pieces.ts';
import { parsed } from './reparse.ts';
import type { Item } from './symbols.ts';
import { noteInvocation } from './tests.ts';
import { MACRO, type Walk } from './walk.ts';

/* A macro's body is read as far as it parses as Rust: whole, or else piece by piece. */

/** What these are given is not code of the program that they are in. */
const NOT_CODE = /^(?:(?:parse_)?quote(?:_spanned)?|stringify|cfg|macro_rules)$/;

const ONE_NAME = /^.\s*[a-z_]\w*\s*.$/;

/** One that stands where an item does. What it holds belongs to the module or the `impl`. */
export function readItemMacro(walk: Walk, item: Item): void {
  const { node } = item;
  const name = walk.tree.text(walk.tree.first(node));
  const { body } = readName(walk, node);
  noteInvocation(walk, item, body);
  const expansion = walk.expansions.get(name);
  walk.expansions.delete(name);
  if (expansion) parsed(walk, expansion.start, expansion.end, '', '', (block) => walk.items(block));
  else if (ONE_NAME.test(walk.tree.text(body))) walk.expression(walk.tree.first(body));
  else if (body) readAsItems(walk, body);
}

export function readMacro(walk: Walk, node: SyntaxNode): Term {
  const { tree, facts } = walk;
  const { terms } = facts;
  const { name, macro, body } = readName(walk, node);
  if (/^(?:debug_)?(?:assert_)?matches$/.test(name)) {
    readMatches(walk, body);
    return 0;
  }
  const isOneName = ONE_NAME.test(tree.text(body));
  const value = isOneName ? walk.expression(tree.first(body)) : body && readAsCode(walk, body);
  if (name === 'format') return terms.builtin('String');
  if (/^(?:vec|smallvec|dbg|pin)$/.test(name)) return value;
  if (name === 'try') return terms.member(value, '@try');
  if (name === 'ready') return terms.member(terms.member(value, '@Ready'), '0');
  return macro && terms.from(Op.call, terms.add(Op.meant, macro, MACRO), terms.list([value]));
}

/** What a rule of `macro_rules!` stands for: statements, or else an expression. Gives its value. */
export function readTemplate(walk: Walk, body: SyntaxNode): Term {
  const { block, owner } = walk;
  Object.assign(walk, { isTemplate: true, block: [], owner: undefined });
  const value = inBlock(walk, () => readAsItems(walk, body));
  Object.assign(walk, { isTemplate: false, block, owner });
  return value;
}

/** Links the macro's name. There is no body if that is not code. */
function readName(walk: Walk, node: SyntaxNode): { name: string; macro: Term; body: SyntaxNode } {
  const { tree } = walk;
  const name = lastName(walk, tree.first(node));
  const macro = readPath(walk, tree.first(node), MACRO, Use.invoke);
  return { name, macro, body: NOT_CODE.test(name) ? 0 : tree.next(tree.first(node)) };
}

/** Brackets make a tuple, an array or a block of what is between them. */
function readAsCode(walk: Walk, body: SyntaxNode): Term {
  const { tree } = walk;
  const whole = parsed(walk, tree.start(body), tree.end(body), '', ';', (node) =>
    walk.expression(node),
  );
  if (whole === undefined) readPieces(walk, body, readAsCode);
  return whole ?? 0;
}

function readAsItems(walk: Walk, body: SyntaxNode): Term {
  const { tree } = walk;
  const [start, end] = [tree.start(body) + 1, tree.end(body) - 1];
  const whole =
    parsed(walk, start, end, '{', '}', (block) => walk.items(block)) ??
    parsed(walk, start, end, '(', ');', (node) => walk.expression(node));
  if (whole === undefined) readPieces(walk, body, readAsItems);
  return whole ?? 0;
}

/** What lies between commas and arrows, after any `key:` or `key = %`. Where that fails, what is in brackets. */
function readPieces(
  walk: Walk,
  body: SyntaxNode,
  readInner: (walk: Walk, body: SyntaxNode) => unknown,
): void {
  const { tree, text } = walk;
  for (const { start, end, parts } of piecesOf(walk, body)) {
    const lead =
      /^\s*(?:(?:[\w.]+|"[^"]*")\s*(?::(?!:)|=(?!=))\s*)?[%?]?/.exec(text.slice(start, end))?.[0] ??
      '';
    if (
      parsed(walk, start + lead.length, end, '(', ');', (node) => walk.expression(node)) !==
      undefined
    )
      continue;
    for (const part of parts) {
      const isAttribute = text[tree.start(part) - 1] === '#';
      if (tree.type(part) === 'token_tree' && !isAttribute) readInner(walk, part);
    }
  }
}

/** `matches!(value, pattern if guard)` */
function readMatches(walk: Walk, body: SyntaxNode): void {
  const [first, second] = piecesOf(walk, body);
  if (!first || !second) return;
  const value = parsed(
    walk,
    first.start,
    first.end,
    '(',
    ');',
    (node) => walk.expression(node),
    true,
  );
  parsed(walk, second.start, second.end, 'match 0{', '=>0}', (node) => {
    readArm(walk, walk.tree.first(walk.tree.field(node, 'body')), value ?? 0);
    return 0;
  });
}
