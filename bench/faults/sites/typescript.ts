import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { type Edit, inBytes, type Kind, type Site } from './site.ts';

const THROW = "throw new Error('injected fault');";

export function typeScriptSites(root: string, path: string): Site[] {
  const text = readFileSync(join(root, path), 'utf8');
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const sites: Site[] = [];
  const add = (kind: Kind, node: ts.Node, edits: readonly Edit[]): void => {
    sites.push(inBytes({ kind, path, name: nameOf(node), edits }, text));
  };

  const visit = (node: ts.Node): void => {
    if (isConstant(node) && node.initializer) add('constant', node, literalsIn(node.initializer));
    if (isExportedValue(node)) add('deletion', node, [deletionOf(node, file)]);
    // A function inside another is part of it.
    if (!ts.isFunctionLike(node)) ts.forEachChild(node, visit);
    else if ('body' in node && node.body) add('throw', node, [throwIn(node.body)]);
  };
  visit(file);
  return sites;
}

function throwIn(body: ts.Node): Edit {
  const start = body.getStart();
  if (ts.isBlock(body)) return { start: start + 1, end: start + 1, text: ` ${THROW}` };
  return { start, end: body.end, text: `{ ${THROW} return (${body.getText()}); }` };
}

function isConstant(
  node: ts.Node,
): node is ts.VariableDeclaration | ts.EnumMember | ts.PropertyDeclaration {
  if (ts.isPropertyDeclaration(node)) return hasModifier(node, ts.ModifierFlags.Static);
  return ts.isVariableDeclaration(node) || ts.isEnumMember(node);
}

function literalsIn(node: ts.Node): Edit[] {
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isTypeNode(node)) return [];
  if (ts.isPropertyAssignment(node)) return literalsIn(node.initializer);
  const isBoolean = [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword].includes(node.kind);
  if (isBoolean || ts.isLiteralExpression(node)) return [{ start: node.getStart(), end: node.end }];
  return node.getChildren().flatMap(literalsIn);
}

/** Types are left out: no test that runs can miss one. */
function isExportedValue(node: ts.Node): boolean {
  const isValue =
    (ts.isFunctionDeclaration(node) && node.body !== undefined) ||
    ts.isClassDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isVariableStatement(node);
  return isValue && ts.isSourceFile(node.parent) && hasModifier(node, ts.ModifierFlags.Export);
}

/** A function's overloads go with it. */
function deletionOf(node: ts.Node, file: ts.SourceFile): Edit {
  const overload = file.statements.find(
    (other) => ts.isFunctionDeclaration(other) && nameOf(other) === nameOf(node),
  );
  return { start: (overload ?? node).getStart(file, true), end: node.end, text: '' };
}

function hasModifier(node: ts.Node, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;
}

function nameOf(node: ts.Node): string {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.map(nameOf).join(', ');
  const names: string[] = ts.isConstructorDeclaration(node) ? ['constructor'] : [];
  for (let inner = node; inner.parent; inner = inner.parent) {
    const { name } = inner as ts.NamedDeclaration;
    if (name) names.unshift(name.getText());
  }
  return names.join('.') || 'an unnamed value';
}
