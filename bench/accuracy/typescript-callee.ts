import ts from 'typescript';

/** What the compiler knows of a called name. */
export interface Callee {
  /** Everything that declares it, in the repository or not. */
  readonly declarations: readonly ts.Node[];
  /** The functions, methods and classes among them. */
  readonly definitions: readonly { readonly node: ts.Node; readonly name: string }[];
  /** What else it goes by, besides the name at the call. */
  readonly names: readonly string[];
}

export function typeScriptCallee(checker: ts.TypeChecker, id: ts.Identifier): Callee {
  const symbol = throughAlias(checker, checker.getSymbolAtLocation(id));
  const declarations = symbol?.declarations ?? [];
  return {
    declarations,
    definitions: declarations
      .filter(isDefinition)
      .flatMap((node: ts.NamedDeclaration) =>
        node.name ? { node, name: node.name.getText() } : [],
      ),
    names: symbol?.name ? [symbol.name] : [],
  };
}

export function throughAlias(
  checker: ts.TypeChecker,
  symbol: ts.Symbol | undefined,
): ts.Symbol | undefined {
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function isDefinition(node: ts.Declaration): boolean {
  if (ts.isMethodDeclaration(node)) return node.body !== undefined;
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) {
    const value = node.initializer;
    return value !== undefined && (ts.isArrowFunction(value) || ts.isFunctionExpression(value));
  }
  return ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
}
