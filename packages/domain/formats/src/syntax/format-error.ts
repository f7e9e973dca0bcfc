/**
 * A file that cannot be read as its format. The message is the cause alone, in lower case. It never
 * quotes the file, which may hold secrets.
 */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }
}

/** The 1-based line that holds `offset`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) {
    line += 1;
  }
  return line;
}
