import type { Language } from 'web-tree-sitter';
import { addressOf } from './runtime.ts';
import type { Vocabulary } from './syntax-tree.ts';

/** Indexes of the 32-bit words of `struct TSLanguage` (parser.h), the same in ABI 14 and 15. */
const PRODUCTION_COUNT = 7;
const LONGEST_PRODUCTION = 9;
const FIELD_MAP_SLICES = 16;
const FIELD_MAP_ENTRIES = 17;
const SYMBOL_METADATA = 18;
const ALIAS_SEQUENCES = 21;

/** `TSSymbolMetadata` is three booleans: visible, named and supertype. */
const METADATA_BYTES = 3;

/** A type is a symbol's number, or `errorType` for the one that lies outside a grammar's own. */
export interface LanguageTables extends Vocabulary {
  readonly errorType: number;
  /** `aliasAt` and `fieldAt` have a row this long for each production, and a cell for each child. */
  readonly rowLength: number;
  readonly aliasAt: Uint16Array;
  readonly fieldAt: Uint16Array;
}

export function readTables(language: Language, memory: ArrayBuffer): LanguageTables {
  const struct = new Uint32Array(memory, addressOf(language), ALIAS_SEQUENCES + 1);
  const word = (index: number): number => struct[index] as number;
  const rowLength = word(LONGEST_PRODUCTION) & 0xffff;
  const productions = word(PRODUCTION_COUNT);

  const fieldAt = new Uint16Array(productions * rowLength);
  const view = new DataView(memory);
  for (let production = 1; production < productions && language.fieldCount > 0; production++) {
    const slice = word(FIELD_MAP_SLICES) + production * 4;
    const first = word(FIELD_MAP_ENTRIES) + view.getUint16(slice, true) * 4;
    // Backwards, since a child in two fields is known by the first.
    for (let at = first + (view.getUint16(slice + 2, true) - 1) * 4; at >= first; at -= 4) {
      const isInherited = view.getUint8(at + 3) !== 0;
      const cell = production * rowLength + view.getUint8(at + 2);
      if (!isInherited) fieldAt[cell] = view.getUint16(at, true);
    }
  }

  // Symbol 0 is the end of the input, which is never a node.
  const names = Array.from(language.types, (name, symbol) => (symbol > 0 && name) || '');
  const metadata = new Uint8Array(memory, word(SYMBOL_METADATA));
  return {
    types: [...names, 'ERROR'],
    isNamed: [...names.map((_, symbol) => metadata[symbol * METADATA_BYTES + 1] === 1), true],
    fields: Array.from(language.fields, (name) => name ?? ''),
    errorType: names.length,
    rowLength,
    aliasAt: new Uint16Array(memory, word(ALIAS_SEQUENCES), fieldAt.length).slice(),
    fieldAt,
  };
}
