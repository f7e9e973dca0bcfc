import { type DeclarationIndex, Declared, Kind, Op, Space, Use } from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { bindFromHere } from './bindings.ts';
import type { Parameter } from './parameters.ts';
import { contentOf, firstArgument, keywordArgument, lastName, stringOf } from './syntax.ts';
import type { Walk } from './walk.ts';

/* https://docs.pytest.org/en/stable/reference/fixtures.html */

/** pytest gives each parameter of a test or a fixture the fixture of its name. */
export function requestFixtures(
  walk: Walk,
  parameters: readonly Parameter[],
  decorators: readonly SyntaxNode[],
): void {
  const { tree, facts } = walk;
  const called = (name: string): SyntaxNode[] =>
    decorators.filter((each) => lastName(tree, each) === name);
  const given = new Set(
    called('parametrize').flatMap(
      (call) => tree.text(firstArgument(tree, call)).match(/\w+/g) ?? [],
    ),
  );
  for (const { declaration, name, hasDefault } of parameters) {
    if (hasDefault || given.has(tree.text(name))) continue;
    facts.set(declaration, Declared.value, request(walk, declaration, name));
  }
  for (const call of called('usefixtures')) {
    for (const name of tree
      .children(tree.field(call, 'arguments'))
      .map((each) => contentOf(tree, each))) {
      if (name) request(walk, facts.declare(tree.text(name), Kind.variable, 0), name);
    }
  }
}

/** `@pytest.fixture(name='db')` offers a function under another name. */
export function nameFixture(walk: Walk, fixture: DeclarationIndex, decorator: SyntaxNode): void {
  const { tree, facts } = walk;
  const name = stringOf(tree, keywordArgument(tree, decorator, 'name'));
  if (!name || name === facts.nameOf(fixture)) return;
  const alias = facts.declare(name, Kind.alias, Space.value);
  facts.set(alias, Declared.value, facts.termFor(fixture));
  bindFromHere(walk, alias);
}

function request({ facts, tree }: Walk, parameter: DeclarationIndex, name: SyntaxNode): number {
  const provided = facts.terms.add(Op.provided, parameter);
  facts.site(Use.mayRead, provided, tree.text(name), tree.start(name));
  return provided;
}
