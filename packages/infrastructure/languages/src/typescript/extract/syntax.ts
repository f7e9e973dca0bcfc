import type { Expression, Node, PropertyKey } from 'oxc-parser';

/** The name of a member. Undefined if it is computed from something other than a literal. */
export function keyName(key: PropertyKey, isComputed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Identifier' && !isComputed ? key.name : undefined;
}

/** Where a name starts, past any quote. */
export function nameStart(node: Node): number {
  return node.type === 'Literal' && typeof node.value === 'string' ? node.start + 1 : node.start;
}

/** The text of a string, or of a template with nothing filled in. */
export function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  const isPlain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlain ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

/** The expression inside casts and the like, which change nothing at run time. */
export function bare(node: Expression): Expression {
  let inner = node;
  while (
    inner.type === 'TSAsExpression' ||
    inner.type === 'TSSatisfiesExpression' ||
    inner.type === 'TSNonNullExpression' ||
    inner.type === 'TSTypeAssertion' ||
    inner.type === 'TSInstantiationExpression'
  ) {
    inner = inner.expression;
  }
  return inner;
}

export function isFunction(node: Node | null | undefined): boolean {
  return node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';
}

export function isName(node: Node | null | undefined, name: string): boolean {
  return node?.type === 'Identifier' && node.name === name;
}

/** The name after the last dot. */
export function propertyOf(node: Node): string | undefined {
  return node.type === 'MemberExpression' ? keyName(node.property, node.computed) : undefined;
}

/** The name that a chain of members and calls starts with. */
export function rootOf(node: Node): string | undefined {
  let inner = node;
  for (;;) {
    if (inner.type === 'MemberExpression') inner = inner.object;
    else if (inner.type === 'CallExpression') inner = inner.callee;
    else if (inner.type === 'TaggedTemplateExpression') inner = inner.tag;
    else return inner.type === 'Identifier' ? inner.name : undefined;
  }
}
