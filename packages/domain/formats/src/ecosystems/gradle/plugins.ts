import { versionText } from '../version-text.ts';
import type { Catalogs } from './catalog.ts';
import { blockOf, namedArgument, type Statement, stringsOf } from './script.ts';

/** The id of the plugin that a statement applies. */
export function pluginOf(statement: Statement, catalogs: Catalogs): string | undefined {
  const id =
    blockOf(statement) === 'plugins' ? declaredId(statement, catalogs) : appliedId(statement);
  return id && /^[\w.-]+$/.test(id) ? id : undefined;
}

/** The literal version with which a `plugins` block names a plugin. */
export function pluginVersion(statements: readonly Statement[], id: string): string | undefined {
  const named = statements.filter((each) => blockOf(each) === 'plugins').map(stringsOf);
  return versionText(named.find(([first]) => first === id)?.[1]);
}

function declaredId(statement: Statement, catalogs: Catalogs): string | undefined {
  const { head, tokens } = statement;
  // `apply false` only chooses a version for the subprojects.
  if (tokens.some(({ kind, text }) => kind === 'word' && text === 'false')) return undefined;
  const argument = tokens.find(({ kind }, index) => index > 0 && kind !== 'symbol');
  if (!argument) return head;
  if (argument.kind === 'word') return catalogs.find(argument.text)?.plugin;
  if (head === 'kotlin') return `org.jetbrains.kotlin.${argument.text}`;
  return head === 'id' ? argument.text : undefined;
}

function appliedId(statement: Statement): string | undefined {
  if (blockOf(statement) !== '') return undefined;
  if (/^(?:plugins|pluginManager)\.apply$/.test(statement.head)) return stringsOf(statement)[0];
  const id = statement.head === 'apply' ? namedArgument(statement, 'plugin') : undefined;
  return id?.kind === 'string' ? id.text : undefined;
}
