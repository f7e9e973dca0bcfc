import { Declared, type Facts, Span } from '../facts/facts.ts';
import { Flag, isPublished, Kind } from '../facts/vocabulary.ts';
import { type Key, keyIn } from '../keys.ts';

/* The keys under which an index lists a file, so that a question opens only the files it needs. */

/** Of a file that links to this node. */
export const linksTo = (id: string): Key => keyIn(2, id);

/** Of a file that has a symbol of this name. */
export const declares = (name: string): Key => keyIn(3, name);

/** Of a file that calls this name, and cannot tell which symbol that is. */
export const callsLoosely = (name: string): Key => counterpartOf(declares(name));

/** Turns either of those two keys of a name into the other. */
export const counterpartOf = (key: Key): Key => key ^ 1;

/** Of a manifest. */
export const DECLARES_PACKAGE = keyIn(4, '');

/** Of a file that sets up a test by being loaded, and not only when a function of it is called. */
export const HAS_TESTS = keyIn(4, 'tests');

/** Of a file with a macro or a module that is flagged as writing tests. */
export const WRITES_TESTS = keyIn(4, 'written tests');

/** No other key has this bit. */
const PUBLISHING = 1 << 30;

/** Of a file that publishes something under this name. */
export const publishes = (name: string): Key => keyIn(7, name) | PUBLISHING;

export const isPublishing = (key: Key): boolean => key >= PUBLISHING;

export function publishingKeysOf(facts: Facts): Key[] {
  const { declarations } = facts;
  const keys = new Set<Key>();
  for (let declaration = 1; declaration < declarations.count; declaration++) {
    if (isPublished(declarations.get(declaration, Declared.kind)))
      keys.add(publishes(facts.name(declarations.get(declaration, Declared.name))));
  }
  return [...keys];
}

/** One for each string that may name a file, a folder or a symbol. */
export function quoteKeysOf(facts: Facts): Key[] {
  return [...new Set(facts.quotes().filter((_, at) => at % 2 === 0))];
}

/** One for each symbol and each published name, and one more for a manifest or a file with tests. */
export function symbolKeysOf(facts: Facts): Key[] {
  const keys = publishingKeysOf(facts);
  const declared = (symbol: number, column: number): number =>
    facts.declarations.get(facts.symbols.get(symbol, Span.declaration), column);
  const kindOf = (symbol: number): number => declared(symbol, Declared.kind);
  const writesTests = (symbol: number): boolean =>
    (declared(symbol, Declared.flags) & Flag.writesTests) !== 0;
  let [hasTests, isWriter] = [false, writesTests(0)];
  for (let symbol = 1; symbol < facts.symbols.count; symbol++) {
    keys.push(declares(facts.nameOfSymbol(symbol)));
    if (kindOf(symbol) === Kind.package) keys.push(DECLARES_PACKAGE);
    isWriter ||= writesTests(symbol);
    if (kindOf(symbol) !== Kind.test) continue;
    const around = kindOf(facts.symbols.get(symbol, Span.parent));
    hasTests ||= around !== Kind.function && around !== Kind.method && around !== Kind.test;
  }
  if (hasTests) keys.push(HAS_TESTS);
  if (isWriter) keys.push(WRITES_TESTS);
  return keys;
}
