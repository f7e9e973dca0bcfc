import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Draw } from './draw.ts';

const OPPOSITES = new Map([
  ['true', 'false'],
  ['false', 'true'],
  ['True', 'False'],
  ['False', 'True'],
]);

/** Writes the fault into the working tree, and returns its description. */
export function inject(root: string, { site, edit }: Draw): string {
  const bytes = readFileSync(join(root, site.path));
  const [before, after] = [bytes.subarray(0, edit.start), bytes.subarray(edit.end)];
  const old = bytes.toString('utf8', edit.start, edit.end);
  const text = edit.text ?? anotherValue(old);
  writeFileSync(join(root, site.path), Buffer.concat([before, Buffer.from(text), after]));

  const place = `${site.path}:${before.toString().split('\n').length}`;
  if (site.kind === 'throw') return `${place} ${site.name} throws`;
  if (site.kind === 'deletion') return `${place} ${site.name} is deleted`;
  return `${place} ${site.name} has ${brief(text)} for ${brief(old)}`;
}

/** Another literal of the same type, or another word. */
function anotherValue(old: string): string {
  const opposite = OPPOSITES.get(old);
  if (opposite) return opposite;
  if (/^\.?\d/.test(old)) return anotherNumber(old);

  const quoted = /^(\w*("""|'''|["'`/]))(.*)(\2[a-z]*)$/s.exec(old);
  if (!quoted) return `${old}x`;
  const [, open, , content = '', close] = quoted;
  // Go's runes hold one character.
  const isCharacter = /^(?:.|\\.|\\[xuU0-7][\da-fA-F]+)$/su.test(content);
  if (isCharacter) return `${open}${content === 'x' ? 'y' : 'x'}${close}`;
  return `${open}x${content}${close}`;
}

/** Changes the last digit, which keeps the base and any suffix. */
function anotherNumber(old: string): string {
  const last = /^0x/i.test(old) ? /[\da-f](?=[^\da-f]*$)/i : /\d(?=\D*$)/;
  return old.replace(last, (digit) => (Number.parseInt(digit, 16) ^ 1).toString(16));
}

function brief(value: string): string {
  const line = value.replace(/\s+/g, ' ');
  return line.length > 30 ? `${line.slice(0, 30)}…` : line;
}
