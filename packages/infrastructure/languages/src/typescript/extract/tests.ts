import { type DeclarationIndex, Kind } from '@codegenie/graph/facts';
import type { CallExpression, Node } from 'oxc-parser';
import { isFunction, propertyOf, rootOf, stringOf } from './syntax.ts';
import type { Walk } from './walk.ts';

/* The names that Jest, Vitest, Mocha, Jasmine, AVA, tap, Playwright, Deno and node:test share. */
const TESTS = new Set(['it', 'test', 'xit', 'fit', 'xtest', 'specify']);
const SUITES = new Set(['describe', 'suite', 'context', 'xdescribe', 'fdescribe']);
const RUNNERS = new Set(['t', 'Deno', 'tap']);
const NOT_TESTS = new Set([
  'step',
  'extend',
  'use',
  'beforeEach',
  'afterEach',
  'beforeAll',
  'afterAll',
]);

/** The declaration of the test or the suite that a call sets up, if it does. */
export function openTest(walk: Walk, node: CallExpression): DeclarationIndex | undefined {
  const kind = kindOf(node.callee);
  const [first, ...rest] = node.arguments;
  if (kind === undefined || !first || isFunction(first)) return undefined;
  const isTitle = first.type === 'TemplateLiteral' || stringOf(first) !== undefined;
  if (
    !rest.some(
      (each) => isFunction(each) || (isTitle && kind === Kind.test && mayHoldFunction(each)),
    )
  ) {
    return undefined;
  }
  const { facts, text } = walk;
  const margin = isTitle ? 1 : 0;
  const title = stringOf(first) ?? text.slice(first.start + margin, first.end - margin);
  const declaration = facts.declare(facts.title(title) || '(untitled)', kind, 0);
  if (kind === Kind.test) {
    facts.describe(declaration, {
      start: node.start,
      end: node.end,
      nameAt: first.start,
      signature: '',
      doc: '',
    });
  }
  return declaration;
}

function kindOf(callee: Node): Kind | undefined {
  const root = rootOf(callee) ?? '';
  if (SUITES.has(root)) return Kind.suite;
  if (!TESTS.has(root))
    return RUNNERS.has(root) && propertyOf(callee) === 'test' ? Kind.test : undefined;
  for (let inner = callee; inner.type === 'MemberExpression'; inner = inner.object) {
    const modifier = propertyOf(inner) ?? '';
    if (modifier === 'describe') return Kind.suite;
    if (NOT_TESTS.has(modifier)) return undefined;
  }
  return Kind.test;
}

function mayHoldFunction({ type }: Node): boolean {
  return type === 'CallExpression' || type === 'Identifier';
}
