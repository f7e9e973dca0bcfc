import { interpolate, type Properties } from '../jvm/properties.ts';
import type { Catalogs } from './catalog.ts';
import { blockOf, type Statement } from './script.ts';
import { isSymbol, type Token } from './tokens.ts';

/** What a script's names and strings stand for, where that is known without running it. */
export interface Values {
  /** A string with its variables filled in, or a variable's value. */
  of(token: Token | undefined): string | undefined;
  /** The value of `name = value`, `name.set(value)` or `name value`. */
  assignedBy(statement: Statement): string | undefined;
}

const REFERENCE = /\$\{([^${}]*)\}|\$([A-Za-z_][\w.]*)/;
const OWNER = /^(?:(?:rootProject|project)\.)?(?:(?:ext|extra)\.)?/;
const LOOKUP = /^(?:property|findProperty|extra)[([]["']([\w.-]+)["'][)\]]$/;
const DECLARES = /^(?:def|val|var|final|String)$/;

/** Calls that hand on the one value that they are given. */
const WRAPPER =
  /^(?:JavaLanguageVersion\.of|JavaVersion\.toVersion|extra|property|toInt|toString)$/;

export function valuesOf(
  statements: readonly Statement[],
  properties: Properties,
  catalogs: Catalogs,
): Values {
  const variables = variablesOf(statements);
  const lookUp = (reference: string): string | undefined => {
    const bare = reference.replace(OWNER, '');
    const name = LOOKUP.exec(bare)?.[1] ?? bare;
    if (variables.has(name)) return variables.get(name);
    return properties.get(name) ?? catalogs.find(name)?.version;
  };
  const of: Values['of'] = (token) => interpolate(templateOf(token), REFERENCE, lookUp);
  return { of, assignedBy: ({ tokens }) => of(loneValue(tokens.slice(1))) };
}

function templateOf(token: Token | undefined): string | undefined {
  if (token?.kind !== 'word') return token?.kind === 'string' ? token.text : undefined;
  const java = /^JavaVersion\.VERSION_(\w+)$/.exec(token.text)?.[1];
  if (java) return java.replace('_', '.');
  return /^\d/.test(token.text) ? token.text : `\${${token.text}}`;
}

/** Undefined for an expression, such as a sum or a choice. */
function loneValue(tokens: readonly Token[]): Token | undefined {
  const values = tokens.filter(
    (token) => !isSymbol(token, '=().') && !(token.kind === 'word' && WRAPPER.test(token.text)),
  );
  const [value] = values;
  if (values.length !== 1 || !value) return undefined;
  const isProperty = value.kind === 'string' && tokens.some(({ text }) => text === 'property');
  return isProperty ? { ...value, kind: 'word' } : value;
}

/** A variable that is given two values, or a computed one, is known to be unknown. */
function variablesOf(statements: readonly Statement[]): Map<string, string | undefined> {
  const variables = new Map<string, string | undefined>();
  for (const statement of statements) {
    const [name, ...value] = assignmentOf(statement);
    if (!name) continue;
    const key = name.text.replace(OWNER, '');
    const template = templateOf(loneValue(value));
    variables.set(
      key,
      variables.has(key) && variables.get(key) !== template ? undefined : template,
    );
  }
  return variables;
}

/** The variable's name and then the tokens of its value; empty for any other statement. */
function assignmentOf(statement: Statement): readonly Token[] {
  const { head, tokens } = statement;
  const inExt = /(?:^|\.)ext$/.test(blockOf(statement));
  if (DECLARES.test(head)) {
    // `val name: String by project` has no value here, and leaves it to gradle.properties.
    const start = tokens.findIndex(({ text }) => text === '=' || text === 'extra');
    return start > 1 && tokens[1] ? [tokens[1], ...tokens.slice(start)] : [];
  }
  if (/^(?:extra|ext|ext\.set|extra\.set)$/.test(head) || (inExt && head === 'set')) {
    return tokens.slice(1).filter((token) => !isSymbol(token, '[](,'));
  }
  const isVariable = inExt || /(?:^|\.)ext\./.test(head) || statement.within.length === 0;
  return isVariable && isSymbol(tokens[1], '=') ? tokens : [];
}
