import { join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { sourcesIn } from '../language.ts';
import { trackedFiles } from '../repository.ts';
import { programOf } from './compiler-program.ts';
import { javaScriptCallee } from './javascript-callee.ts';
import type { Truth } from './truth.ts';
import { typeScriptCallee } from './typescript-callee.ts';

/*
 * tsx compiler-oracle.ts <repository> [TypeScript|JavaScript]
 * Prints the calls that TypeScript's checker sees, as a `Truth`.
 */

const root = resolve(process.argv[2] ?? '.');
const language = process.argv[3] === 'JavaScript' ? 'JavaScript' : 'TypeScript';
const calleeOf = language === 'JavaScript' ? javaScriptCallee : typeScriptCallee;

const tracked = trackedFiles(root);
const files = new Set(sourcesIn(language, tracked));
const program = programOf(root, tracked, language);
const checker = program.getTypeChecker();
const calls = new Set<string>();
const open = new Set<string>();

for (const from of files) {
  const file = program.getSourceFile(join(root, from));
  if (file) visit(from, file);
}
const truth: Truth = {
  files: [...files],
  calls: [...calls].map((row) => JSON.parse(row)),
  open: [...open].map((row) => JSON.parse(row)),
};
console.log(JSON.stringify(truth));

function visit(from: string, node: ts.Node): void {
  const called = calledBy(node);
  const id = called && ts.isPropertyAccessExpression(called) ? called.name : called;
  if (id && ts.isIdentifier(id)) record(from, id);
  ts.forEachChild(node, (child) => visit(from, child));
}

function calledBy(node: ts.Node): ts.Node | undefined {
  if (ts.isTaggedTemplateExpression(node)) return node.tag;
  if (ts.isJsxOpeningLikeElement(node)) return node.tagName;
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node) || ts.isDecorator(node);
  return isCall ? node.expression : undefined;
}

function record(from: string, id: ts.Identifier): void {
  const { declarations, definitions, names } = calleeOf(checker, id);
  const targets = definitions.filter(({ node }) => files.has(pathOf(node)));
  for (const { node, name } of targets) calls.add(JSON.stringify([from, pathOf(node), name]));

  const isBuiltIn =
    declarations.length > 0 &&
    declarations.every((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  if (targets.length > 0 || isBuiltIn) return;
  for (const name of [id.text, ...names]) open.add(JSON.stringify([from, name]));
}

function pathOf(node: ts.Node): string {
  return relative(root, node.getSourceFile().fileName);
}
