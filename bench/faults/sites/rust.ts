import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bareCodeOf, quotedIn } from '../../rust-code.ts';
import { inBytes, type Site } from './site.ts';

/** Behind a condition, so that the rest of the body is not unreachable. */
const PANIC = ' if true { panic!("injected fault"); }';

const ITEM =
  /#\[(?:cfg\(test\)|test)\]|\bfn\s+(\$?\w+)|\b(?:const|static)\s+(?:ref\s+)?([A-Z_\d]+)\s*:/g;
const LITERAL = /\b(?:true|false|\d[\d_]*|0x[\da-fA-F_]+)\b/g;

/** Read from the text, since Rust has no parser that comes with its compiler. Those in macros count too. */
export function rustSites(root: string, path: string): Site[] {
  const text = readFileSync(join(root, path), 'utf8');
  const code = bareCodeOf(text);
  const sites: Site[] = [];
  let done = 0;
  for (const { 0: found, 1: fn, 2: constant, index } of code.matchAll(ITEM)) {
    if (index < done) continue;
    const head = nextOutside(code, index + found.length, constant ? '=;' : '{;');
    if (code[head] === ';') continue;
    // What lies in a function or in tests is part of that.
    done = nextOutside(code, head + 1, constant ? ';' : '}');
    if (fn) {
      const edits = [{ start: head + 1, end: head + 1, text: PANIC }];
      sites.push({ kind: 'throw', path, name: fn, edits });
    } else if (constant) {
      const plain = [...code.slice(head, done).matchAll(LITERAL)].map((each) => ({
        start: head + each.index,
        end: head + each.index + each[0].length,
      }));
      const quoted = quotedIn(text).filter(({ start }) => head < start && start < done);
      sites.push({ kind: 'constant', path, name: constant, edits: [...plain, ...quoted] });
    }
  }
  return sites.map((site) => inBytes(site, text));
}

/** The first of some characters that no bracket holds. */
function nextOutside(code: string, start: number, wanted: string): number {
  let at = start;
  for (let depth = 0; at < code.length; at++) {
    const character = code.charAt(at);
    if (depth === 0 && wanted.includes(character)) break;
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
  }
  return at;
}
