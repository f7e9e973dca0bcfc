import type { Hasher } from '@codegenie/contracts';
import { joinTexts, packSections } from '@codegenie/graph';
import { Column, type Counts, type Entry, type NewEntry, type RecordBytes } from './entry.ts';
import type { GraphIndex, Header } from './graph-index.ts';

/** The next state of the graph, before it is laid out. */
export interface Draft {
  readonly header: Omit<Header, 'pack' | 'packLength' | 'version'>;
  /** In the order of their paths. */
  readonly entries: readonly Entry[];
  /** What the kept entries are positions in. */
  readonly previous: GraphIndex | undefined;
}

export interface Encoded {
  readonly index: Uint8Array;
  readonly header: Header;
  /** Undefined if the previous pack still serves. */
  readonly pack: readonly RecordBytes[] | undefined;
}

/** A judgment: the index is read for each question and written for each edit, in a millisecond or two. */
const MAX_RECENT_BYTES = 2_000_000;
/** Writing a large pack anew takes long enough to put off further. */
const MAX_RECENT_SHARE = 1 / 16;

export const PACK_PREFIX = 'indexes/records-';

/** Lays out a draft. New records go in the index while they are few, and otherwise all go in a new pack. */
export function encode(
  { header, entries, previous }: Draft,
  hasher: Hasher,
  mustRepack = false,
): Encoded {
  const table = new Int32Array((entries.length + 1) * Column.width);
  const keys = fillTable(table, entries, previous, hasher);
  const paths = entries.map((entry) =>
    typeof entry === 'number' ? (previous?.paths[entry] ?? '') : entry.path,
  );
  const hashes = entries.map((entry) =>
    typeof entry === 'number' ? (previous?.hashes()[entry] ?? '') : entry.hash,
  );
  const texts = [joinTexts(paths), joinTexts(hashes)];
  const version = hasher
    .content([header.origin, JSON.stringify(header.configurations), ...texts].join('\n'))
    .slice(0, 16);

  const allowed = Math.max(MAX_RECENT_BYTES, (previous?.header.packLength ?? 0) * MAX_RECENT_SHARE);
  const kept = !mustRepack && recentLength(table) <= allowed ? previous?.header : undefined;
  const records = placeRecords(table, entries, previous, kept !== undefined);
  const full: Header = {
    ...header,
    version,
    pack: kept?.pack ?? `${PACK_PREFIX}${version}.bin`,
    packLength:
      kept?.packLength ??
      records.reduce((sum, { facts, links }) => sum + facts.length + links.length, 0),
  };
  const index = packSections([
    JSON.stringify(full),
    ...texts,
    table,
    keys,
    kept ? Buffer.concat(partsOf(records)) : '',
  ]);
  return { index, header: full, pack: kept ? undefined : records };
}

/** Fills in all but where new records lie, and returns the keys of all the files. */
function fillTable(
  table: Int32Array,
  entries: readonly Entry[],
  previous: GraphIndex | undefined,
  hasher: Hasher,
): Int32Array {
  const runs: Int32Array[] = [];
  let count = 0;
  for (let position = 0; position < entries.length; ) {
    const entry = entries[position] as Entry;
    const length = typeof entry === 'number' ? runLength(entries, position) : 1;
    const keys =
      typeof entry === 'number'
        ? copyRows(table, position, previous as GraphIndex, entry, length, count)
        : writeRow(table.subarray(position * Column.width), entry, count, hasher);
    if (keys) runs.push(keys);
    count += keys?.length ?? 0;
    position += length;
  }
  table[entries.length * Column.width + Column.firstKey] = count;
  const all = new Int32Array(count);
  runs.reduce((at, run) => {
    all.set(run, at);
    return at + run.length;
  }, 0);
  return all;
}

/** How many kept entries follow one another here as they did before. */
function runLength(entries: readonly Entry[], start: number): number {
  let length = 1;
  while (entries[start + length] === (entries[start] as number) + length) length++;
  return length;
}

function copyRows(
  table: Int32Array,
  to: number,
  previous: GraphIndex,
  from: number,
  length: number,
  firstKey: number,
): Int32Array {
  table.set(
    previous.table.subarray(from * Column.width, (from + length) * Column.width),
    to * Column.width,
  );
  const shift = firstKey - previous.get(from, Column.firstKey);
  for (let row = to; shift !== 0 && row < to + length; row++) {
    table[row * Column.width + Column.firstKey] =
      previous.get(from + row - to, Column.firstKey) + shift;
  }
  return previous.keys.subarray(
    previous.get(from, Column.firstKey),
    previous.get(from + length, Column.firstKey),
  );
}

function writeRow(
  row: Int32Array,
  { state, record, counts, keys }: NewEntry,
  firstKey: number,
  hasher: Hasher,
): Int32Array | undefined {
  row[Column.state] = state;
  row[Column.firstKey] = firstKey;
  if (!record) return undefined;
  row[Column.isRecent] = 1;
  row[Column.factsLength] = record.facts.length;
  row[Column.linksLength] = record.links.length;
  row[Column.checksum] = hasher.checksum(record.links, hasher.checksum(record.facts));
  for (const name in counts) row[Column[name as keyof Counts]] = counts[name as keyof Counts];
  return keys;
}

function recentLength(table: Int32Array): number {
  let length = 0;
  for (let row = 0; row < table.length; row += Column.width) {
    if (table[row + Column.isRecent]) length += lengthIn(table, row);
  }
  return length;
}

/** Lists the recent records, or all of them, and notes where each then lies. */
function placeRecords(
  table: Int32Array,
  entries: readonly Entry[],
  previous: GraphIndex | undefined,
  onlyRecent: boolean,
): RecordBytes[] {
  const records: RecordBytes[] = [];
  let offset = 0;
  for (let position = 0, row = 0; position < entries.length; position++, row += Column.width) {
    if (lengthIn(table, row) === 0 || (onlyRecent && !table[row + Column.isRecent])) continue;
    const entry = entries[position] as Entry;
    const record = typeof entry === 'number' ? previous?.recordAt(entry) : entry.record;
    records.push(record as RecordBytes);
    table[row + Column.isRecent] = Number(onlyRecent);
    table[row + Column.offset] = offset;
    offset += lengthIn(table, row);
  }
  return records;
}

export function partsOf(records: readonly RecordBytes[]): Uint8Array[] {
  return records.flatMap(({ facts, links }) => [facts, links]);
}

function lengthIn(table: Int32Array, row: number): number {
  return (table[row + Column.factsLength] as number) + (table[row + Column.linksLength] as number);
}
