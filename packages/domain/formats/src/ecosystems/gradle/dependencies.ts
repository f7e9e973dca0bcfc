/* https://docs.gradle.org/current/userguide/declaring_dependencies.html */
import { uniqueBy } from '@codegenie/contracts';
import { type Coordinates, coordinates, parseCoordinates } from '../jvm/coordinates.ts';
import type { Dependency } from '../package.ts';
import type { Catalogs } from './catalog.ts';
import { isForDevelopment, scopeOf } from './scopes.ts';
import { blockOf, namedArgument, type Statement } from './script.ts';
import { isSymbol, type Token } from './tokens.ts';
import type { Values } from './values.ts';

type Target = Omit<Dependency, 'scope'>;

interface Operand {
  readonly token: Token;
  /** The function that it is given to, such as `project`. */
  readonly call: string | undefined;
}

export interface DependencyContext {
  readonly manifest: string;
  readonly values: Values;
  readonly catalogs: Catalogs;
  /** A project of the same build, by its path or by its accessor under `projects.`. */
  project(reference: string): Target | undefined;
  /** The manifest of the included build's project that stands in for an artifact. */
  substitute(name: string): string | undefined;
}

export function dependenciesOf(
  statements: readonly Statement[],
  context: DependencyContext,
): Dependency[] {
  const dependencies = statements.filter(declaresDependency).flatMap((statement) =>
    targetsOf(statement, context).map((target) => {
      const source = target.source ?? statement.path;
      return {
        ...target,
        scope: scopeIn(statement),
        local: target.local ?? context.substitute(target.name),
        source: source === context.manifest ? undefined : source,
      };
    }),
  );
  return uniqueBy(
    dependencies.filter(({ local }) => local !== context.manifest),
    ({ name, range, scope }) => `${name} ${range} ${scope}`,
  );
}

export function declaresDependency(statement: Statement): boolean {
  const block = blockOf(statement);
  if (!/(?:^|\.)dependencies$/.test(block) || block.includes('dependencyManagement')) return false;
  return !/^(?:def|val|var|if|else)$/.test(statement.head) && !isSymbol(statement.tokens[1], '=');
}

/** Kotlin Multiplatform and test suites name the source set in a block around `dependencies`. */
export function scopeIn({ head, tokens, within }: Statement): Dependency['scope'] {
  const names = within.flatMap((block) => (block.head === 'if' ? [] : block.tokens.slice(0, 4)));
  if (names.some(({ text }) => isForDevelopment(text))) return 'dev';
  return scopeOf(
    head === 'add' ? (tokens.find(({ kind }) => kind === 'string')?.text ?? '') : head,
  );
}

function targetsOf(statement: Statement, context: DependencyContext): Target[] {
  const named = (name: string): string | undefined =>
    context.values.of(namedArgument(statement, name));
  const artifact = coordinates(named('group'), named('name'), named('version'));
  if (artifact) return [artifact];
  return operandsOf(statement).flatMap((operand) => targetOf(operand, context));
}

export function operandsOf({ tokens }: Statement): Operand[] {
  const operands = tokens.filter(
    (token, index) => index > 0 && !isSymbol(token, '():=') && token.text !== 'path',
  );
  return operands.map((token, index) => {
    const previous = operands[index - 1];
    return { token, call: previous?.kind === 'word' ? previous.text : undefined };
  });
}

export function namesProject({ token, call }: Operand): boolean {
  return call === 'project' || token.text.startsWith('projects.');
}

function targetOf(operand: Operand, context: DependencyContext): Target[] {
  const { token, call } = operand;
  if (namesProject(operand)) {
    const project = context.project(token.text);
    return project ? [project] : [];
  }
  const entry = token.kind === 'word' ? context.catalogs.find(token.text) : undefined;
  if (entry)
    return (entry.libraries ?? []).map((library) => ({ ...library, source: entry.source }));
  const artifact =
    call === 'kotlin'
      ? coordinates('org.jetbrains.kotlin', `kotlin-${token.text}`)
      : artifactOf(token, context.values);
  return artifact ? [artifact] : [];
}

/** A version that only running the script would give costs the version and not the name. */
function artifactOf(token: Token, values: Values): Coordinates | undefined {
  const withoutVersion = { ...token, text: token.text.split(':', 2).join(':') };
  return parseCoordinates(values.of(token) ?? values.of(withoutVersion) ?? '');
}
