import {
  type DeclarationIndex,
  Declared,
  Flag,
  ImportFlag,
  Kind,
  Notice,
  Use,
} from '@codegenie/graph/facts';
import type { SyntaxNode } from '../../tree-sitter/index.ts';
import { inBlock } from '../../tree-sitter/walk.ts';
import { moduleNameOf } from '../names.ts';
import { scopeOf } from './module-scope.ts';
import {
  attributeMatching,
  declareItem,
  declareSymbol,
  type Item,
  visibilityOf,
} from './symbols.ts';
import { isOnlyForTests } from './tests.ts';
import { type Module, nameIn, TYPE, type Walk } from './walk.ts';

export function newModule(
  declaration: DeclarationIndex,
  path: readonly string[],
  isForTests: boolean,
): Module {
  return {
    declaration,
    path,
    isForTests,
    items: new Map(),
    wildcards: [],
    variants: [],
    selfNamed: new Set(),
    isOpen: false,
  };
}

export function readFileModule(walk: Walk): void {
  readBody(walk, walk.module, walk.tree.root);
}

export function readModule(walk: Walk, item: Item): void {
  const { tree, facts } = walk;
  const body = tree.field(item.node, 'body');
  if (!body) {
    declareFile(walk, item);
    return;
  }
  const isForTests = isOnlyForTests(walk, item);
  const declaration = declareSymbol(
    walk,
    item,
    Kind.namespace,
    TYPE | (isForTests ? Flag.forTests : 0),
    body,
  );
  const folder = attributeMatching(walk, item, PATH)?.[1] ?? facts.nameOf(declaration);
  const outer = walk.module;
  const module = newModule(declaration, [...outer.path, folder], isForTests || outer.isForTests);
  facts.within(declaration, () => readBody(walk, module, body));
}

const PATH = /^(?:cfg_attr\(.*)?\bpath\s*=\s*"([^"]*)"/s;

/** `mod a;` makes a file a part of the crate. It is no dependency on that file, so it is marked deferred. */
function declareFile(walk: Walk, item: Item): void {
  const { tree, facts, module } = walk;
  const node = tree.field(item.node, 'name');
  const name = nameIn(walk, node);
  const paths = item.attributes.flatMap((each) => PATH.exec(tree.text(each))?.[1] ?? []);
  const requests = paths.map((path) => [
    `path ${module.path.join('/')}:${path}`,
    moduleNameOf(path),
  ]);
  const isPlain = !attributeMatching(walk, item, /^path\b/);
  if (isPlain) requests.push([`mod ${[...module.path, name].join('/')}`, name]);
  for (const [request = '', published = ''] of requests) {
    const file = facts.module(
      request,
      ImportFlag.deferred | (paths.length > 0 && isPlain ? ImportFlag.tentative : 0),
    );
    facts.site(Use.import, file, name, tree.start(node));
    facts.publish(Notice.module(published), file);
    facts.set(
      declareItem(walk, name, Kind.alias, TYPE, visibilityOf(walk, item.node)),
      Declared.value,
      file,
    );
  }
}

function readBody(walk: Walk, module: Module, body: SyntaxNode): void {
  const { facts, module: outer, block, owner } = walk;
  Object.assign(walk, { module, block: undefined, owner: undefined });
  inBlock(walk, () => walk.items(body), scopeOf(walk, module));
  Object.assign(walk, { module: outer, block, owner });
  facts.addBases(module.declaration, module.wildcards);
  if (!module.isOpen) facts.flag(module.declaration, Flag.sealed);
}
