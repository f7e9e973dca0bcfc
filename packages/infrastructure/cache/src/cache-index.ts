/** One line of `index.jsonl`. A later line replaces an earlier one with the same key. */
export interface IndexEntry {
  readonly key: string;
  /** The content hash of the value's JSON. */
  readonly blob: string;
  readonly createdAt: number;
}

const FORMAT_VERSION = 1;

/** The line begins with a line break, so that one torn by a kill does not spoil the next. */
export function lineOf(entry: IndexEntry): string {
  return `\n${JSON.stringify({ version: FORMAT_VERSION, ...entry })}`;
}

/** The entries in order. Lines that are damaged or of another version are passed over. */
export function parseIndex(text: string): IndexEntry[] {
  return text.split('\n').flatMap((line) => (line && entryOf(line)) || []);
}

function entryOf(line: string): IndexEntry | undefined {
  try {
    const { version, key, blob, createdAt } = JSON.parse(line);
    const isValid =
      version === FORMAT_VERSION && /^[0-9a-f]{64}$/.test(blob) && Number.isFinite(createdAt);
    return isValid ? { key, blob, createdAt } : undefined;
  } catch {
    return undefined;
  }
}
