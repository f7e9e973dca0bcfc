import { CodegenieError, cutTo } from '@codegenie/contracts';

/** A file's text, and how to write it back as it was. */
export interface Text {
  /** With no byte order mark, and with the file's own line endings. */
  readonly text: string;
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1';
  readonly hasMark: boolean;
}

const MARK = '\uFEFF';
/** As far as git looks for a NUL. */
const SNIFFED_BYTES = 8000;

/** What is not Unicode is taken as Latin-1, in which any bytes come back the same. */
export function textOf(bytes: Uint8Array, name: string): Text {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = buffer.toString('hex', 0, 2);
  const encoding = start === 'fffe' ? 'utf-16le' : start === 'feff' ? 'utf-16be' : 'utf-8';
  if (encoding === 'utf-8' && buffer.subarray(0, SNIFFED_BYTES).includes(0))
    throw new CodegenieError('unreadable_file', `${name} is a binary file.`);
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const hasMark = text.startsWith(MARK);
    return { text: hasMark ? text.slice(1) : text, encoding, hasMark };
  } catch {
    return { text: buffer.toString('latin1'), encoding: 'latin1', hasMark: false };
  }
}

export function bytesOf({ text, encoding, hasMark }: Text, name: string): Uint8Array {
  const foreign = encoding === 'latin1' && /[\u0100-\u{10FFFF}]/u.exec(text);
  if (foreign) {
    const message = `${name} is not UTF-8, and cannot hold "${foreign[0]}". Write it as an escape.`;
    throw new CodegenieError('invalid_input', message);
  }
  const whole = hasMark ? MARK + text : text;
  return encoding === 'utf-16be'
    ? Buffer.from(whole, 'utf-16le').swap16()
    : Buffer.from(whole, encoding);
}

/** The ending of most of its lines. */
export function endingOf(text: string): string {
  return 2 * (text.split('\r\n').length - 1) > text.split('\n').length - 1 ? '\r\n' : '\n';
}

export function withEnding(text: string, ending: string): string {
  return text.replace(/\r?\n/g, ending);
}

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

export function numbered(lines: readonly string[], first: number): string[] {
  return lines.map((line, at) => `${first + at}\t${line}`);
}

/** How the note at the end of a cut line begins. */
export const CUT = '… [cut';

/** A line of minified code would fill a reply. */
export function cutLine(line: string, length: number, advice = ''): string {
  return cutTo(line, length, `${CUT}${advice}]`);
}
