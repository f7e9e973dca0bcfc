import { createScanner, type Node } from 'jsonc-parser';
import { lineBreakOf, spliced } from './document.ts';

/*
 * The library's own `modify` formats the lines around an edit anew, and drops the comments beside
 * what it removes. These use its tree and its scanner, and touch only the member and one comma.
 */

/** Adds a last member to an object, or with no key to an array, in the style of those that it has. */
export function withMember(
  text: string,
  parent: Node,
  key: string | undefined,
  value: unknown,
): string {
  const last = parent.children?.at(-1);
  const closing = endOf(parent) - 1;
  const end = text.slice(0, closing).trimEnd().length;
  // What is empty has no style, and takes that of what holds it.
  const model = last ? parent : holderOf(parent);
  const isInline = model !== undefined && isOneLine(text, model);
  const lead = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const lineBreak = lineBreakOf(text);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = lineBreak + indentAt(text, parent.offset);
  const inner = last ? lineBreak + indentAt(text, last.offset) : outer + unit;
  const member = isInline
    ? `${last ? ' ' : ''}${lead}${JSON.stringify(value)}`
    : inner + lead + JSON.stringify(value, null, unit).replaceAll('\n', inner);

  if (!last) {
    const opensUp = !isInline && isOneLine(text, parent);
    return opensUp ? spliced(text, end, closing, member + outer) : spliced(text, end, end, member);
  }
  if (commaAfter(text, last) !== undefined) return spliced(text, end, end, `${member},`);
  return spliced(spliced(text, end, end, member), endOf(last), endOf(last), ',');
}

/** Takes a property out of its object, or an item out of its array. */
export function withoutMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  const rest = ownComma === undefined ? text : spliced(text, ownComma, ownComma + 1);
  const before = rest.slice(0, member.offset);
  // The line break before it stays if more follows on its line, which a comment above would swallow.
  const keepsBreak = /\n[ \t]*$/.test(before) && !/^[ \t]*\r?\n/.test(rest.slice(endOf(member)));
  const without = spliced(
    rest,
    keepsBreak ? member.offset : before.trimEnd().length,
    endOf(member),
  );
  const comma = ownComma === undefined && previous ? commaAfter(without, previous) : undefined;
  return comma === undefined ? without : spliced(without, comma, comma + 1);
}

export function withValue(text: string, node: Node, value: unknown): string {
  return spliced(text, node.offset, endOf(node), JSON.stringify(value));
}

/** Whether it has neither a member nor a comment. */
export function isHollow(text: string, node: Node): boolean {
  return /^[[{]\s*[\]}]$/.test(text.slice(node.offset, endOf(node)));
}

function holderOf({ parent }: Node): Node | undefined {
  return parent?.type === 'property' ? parent.parent : parent;
}

function isOneLine(text: string, node: Node): boolean {
  return !text.slice(node.offset, endOf(node)).includes('\n');
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
