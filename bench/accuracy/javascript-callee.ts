import ts from 'typescript';
import { type Callee, throughAlias } from './typescript-callee.ts';

/**
 * JavaScript defines and exports by assignment, which the compiler reports as a property and follows
 * no further. So each declaration is followed to the function or class that it holds.
 */
export function javaScriptCallee(checker: ts.TypeChecker, id: ts.Identifier): Callee {
  const symbols = new Set<ts.Symbol>();
  const ends: ts.Node[] = [];

  const followSymbol = (found: ts.Symbol | undefined): boolean => {
    const symbol = throughAlias(checker, found);
    if (!symbol?.declarations?.length || symbols.has(symbol)) return false;
    symbols.add(symbol);
    for (const declaration of symbol.declarations) {
      const value = heldBy(declaration);
      if (!followSymbol(symbolNamedBy(checker, value))) ends.push(value);
    }
    return true;
  };
  followSymbol(checker.getSymbolAtLocation(id));

  const functions = ends.filter((node) => isDefinition(node) && !patchesGlobal(checker, node));
  const definitions = functions.flatMap((node) => {
    const name = nameOf(node);
    return name ? { node, name } : [];
  });
  const names = [...symbols].map(({ name }) => (name === 'export=' ? 'default' : name));
  return { declarations: ends, definitions, names };
}

/** The value that a declaration gives its name, or else the declaration itself. */
function heldBy(node: ts.Node): ts.Node {
  if (isAssignment(node)) return heldBy(node.right);
  if (isAssignment(node.parent) && node.parent.left === node) return heldBy(node.parent.right);
  if (ts.isParenthesizedExpression(node) || ts.isExportAssignment(node)) {
    return heldBy(node.expression);
  }
  return isHolder(node) && node.initializer ? heldBy(node.initializer) : node;
}

/** The symbol behind `f`, `a.f`, `{ f }` or `const { f } = a`. */
function symbolNamedBy(checker: ts.TypeChecker, node: ts.Node): ts.Symbol | undefined {
  if (ts.isIdentifier(node)) return checker.getSymbolAtLocation(node);
  if (ts.isPropertyAccessExpression(node)) return checker.getSymbolAtLocation(node.name);
  if (ts.isShorthandPropertyAssignment(node)) {
    return checker.getShorthandAssignmentValueSymbol(node);
  }
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent)) return undefined;
  return checker
    .getTypeAtLocation(node.parent)
    .getProperty((node.propertyName ?? node.name).getText());
}

/** A function goes by the name that holds it: `exports.f = function g() {}` is `f`. */
function nameOf(node: ts.Node & { readonly name?: ts.Node }): string | undefined {
  const { parent } = node;
  if (isHolder(parent)) return parent.name.getText();
  const target = isAssignment(parent) ? parent.left : undefined;
  if (!target || /^(?:module\.)?exports$/.test(target.getText())) return node.name?.getText();
  if (ts.isPropertyAccessExpression(target)) return target.name.text;
  return ts.isIdentifier(target) ? target.text : undefined;
}

/** The compiler lets one file's `process.exit = () => {}` define that name for every file. */
function patchesGlobal(checker: ts.TypeChecker, { parent }: ts.Node): boolean {
  if (!isAssignment(parent)) return false;
  let owner: ts.Node = parent.left;
  while (ts.isPropertyAccessExpression(owner)) owner = owner.expression;
  if (!ts.isIdentifier(owner) || /^(?:module|exports)$/.test(owner.text)) return false;
  const declarations = checker.getSymbolAtLocation(owner)?.declarations ?? [];
  return declarations.every(
    (node) => ts.isIdentifier(node) || node.getSourceFile().isDeclarationFile,
  );
}

function isDefinition(node: ts.Node): boolean {
  return (
    ts.isClassLike(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isFunctionExpression(node) ||
    ts.isArrowFunction(node) ||
    ts.isMethodDeclaration(node)
  );
}

function isHolder(
  node: ts.Node,
): node is ts.VariableDeclaration | ts.PropertyDeclaration | ts.PropertyAssignment {
  return (
    ts.isVariableDeclaration(node) ||
    ts.isPropertyDeclaration(node) ||
    ts.isPropertyAssignment(node)
  );
}

function isAssignment(node: ts.Node | undefined): node is ts.AssignmentExpression<ts.EqualsToken> {
  return (
    node !== undefined &&
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.EqualsToken
  );
}
