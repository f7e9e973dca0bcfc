import { CodegenieError } from '@codegenie/contracts';
import type { Connection } from '@ladybugdb/core';
import { errorOf } from './errors.ts';

/*
 * A read-only database refuses writes to itself and nothing else: it still reads and writes other
 * files, loads extensions and changes settings. So the engine's parser is asked what a text is,
 * before anything binds it, since binding a LOAD FROM already reads the file.
 */

/**
 * The engine parses a whole text, and then takes its statements in turn. It stops at the first of
 * these with the message below, which so means "well formed, and nothing else was looked at".
 */
const FIRST_STATEMENTS = 'CALL nothing(); RETURN 1;\n';
const PARSED =
  "Parser exception: nothing must be called in a query which doesn't have other statements.";

/** The grammar lets only the rest of a query follow this clause, and no other kind of statement. */
const FIRST_CLAUSE = 'UNWIND [] AS nothing\n';

const EXPLAINING = /^\s*(?:EXPLAIN(?:\s+LOGICAL)?|PROFILE)\s/i;

/** They read only the catalog. */
const PROCEDURES = ['show_tables', 'table_info', 'show_connection', 'show_functions', 'db_version'];

/**
 * The two clauses of a query that can reach outside the graph. Misspelling such a word breaks the
 * parse where it is a keyword, and not where it is in a string, a comment or a name.
 */
const CLAUSES = [
  { word: /(loa)d/gi, refusal: 'LOAD FROM is refused: a query may read only the graph.' },
  {
    word: new RegExp(`(cal)l(?![ \\t\\r\\n]+(?:${PROCEDURES.join('|')}) *\\()`, 'gi'),
    refusal: `This CALL is refused: a query may call only ${PROCEDURES.join(', ')}.`,
  },
];
const MISSPELT = '$1x';

const NO_QUERY =
  'This statement is refused: only a query may run, which ends in RETURN. The graph is read-only, and files, extensions and settings are out of reach.';

/** Throws unless the text is a query that reaches nothing but the database. `prepare` refuses a second. */
export async function requireReading(cypher: string, connection: Connection): Promise<void> {
  async function complaintAbout(text: string): Promise<string | undefined> {
    const message = (await connection.prepare(FIRST_STATEMENTS + text)).getErrorMessage();
    return message === PARSED ? undefined : message;
  }
  async function refuseUnlessQuery(text: string, refusal: string): Promise<void> {
    if ((await complaintAbout(FIRST_CLAUSE + text)) === undefined) return;
    throw new CodegenieError('query_refused', refusal);
  }

  const complaint = await complaintAbout(cypher);
  if (complaint !== undefined) throw errorOf(withoutFirstLine(complaint));
  const query = cypher.replace(EXPLAINING, '');
  await refuseUnlessQuery(query, NO_QUERY);
  for (const { word, refusal } of CLAUSES)
    await refuseUnlessQuery(query.replace(word, MISSPELT), refusal);
}

/** So that a syntax error is placed in the user's own text. */
function withoutFirstLine(complaint: string): string {
  return complaint
    .replace(/\(line: (\d+), offset/, (_, line) => `(line: ${line - 1}, offset`)
    .replace(`<${FIRST_STATEMENTS}`, '<');
}
