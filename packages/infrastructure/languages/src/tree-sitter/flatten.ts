import type { LanguageTables } from './language-tables.ts';
import {
  CHILD,
  END,
  FIELD,
  type FlatTree,
  NODE_CELLS,
  SIBLING,
  START,
  TYPE,
} from './syntax-tree.ts';

/*
 * Copies a tree out of tree-sitter's memory, where its cursor would call into WebAssembly at every
 * step. The layout is that of lib/src/subtree.h for wasm32 and the rules are those of tree_cursor.c,
 * in the pinned version. A test holds the copy equal to what the cursor gives.
 *
 * A `Subtree` is two words: a small token itself, or the address of a `SubtreeHeapData`, before
 * which its children lie. Lengths count the bytes of UTF-16.
 */

const SUBTREE_WORDS = 2;
const IS_INLINE = 1;

/** Words of `SubtreeHeapData`. */
const PADDING = 1;
const SIZE = 4;
const CHILD_COUNT = 9;
const SYMBOL = 10;
const FLAGS = 11;
const VISIBLE_DESCENDANTS = 14;
const PRODUCTION = 16;

/** Its flags. An inline token has the first two one bit higher. */
const VISIBLE = 1;
const EXTRA = 4;
const MISSING = 512;
const INLINE_MISSING = 32;

const ERROR_SYMBOL = 0xffff;

/** A pending subtree is its word, its offset, its alias, its field, its parent and its depth. */
const PENDING_CELLS = 6;

let cells = new Int32Array(0);
let pending = new Int32Array(1024 * PENDING_CELLS);

/** `root` is the address of a `Subtree`. The next call overwrites the result. */
// biome-ignore lint/complexity/noExcessiveCognitiveComplexity: a hot loop, run before V8 inlines calls
export function flatten(memory: ArrayBuffer, root: number, tables: LanguageTables): FlatTree {
  const { aliasAt, fieldAt, rowLength, isNamed, errorType } = tables;
  const words = new Int32Array(memory);
  reserveCells(words, root >> 2);
  pending.set([root >> 2, 0, 0, 0, 0, 0]);
  let top = PENDING_CELLS;
  let node = 0;
  let errorAt = -1;
  let greatestDepth = 0;

  // Last children are taken first, so each node goes to the front of its parent's list.
  while (top > 0) {
    top -= PENDING_CELLS;
    const at = pending[top] as number;
    let offset = pending[top + 1] as number;
    const alias = pending[top + 2] as number;
    let field = pending[top + 3] as number;
    let parent = pending[top + 4] as number;
    let depth = pending[top + 5] as number;

    const head = words[at] as number;
    const data = head >> 2;
    let symbol: number, flags: number, start: number, end: number;
    let childCount = 0;
    if (head & IS_INLINE) {
      const lengths = words[at + 1] as number;
      symbol = (head >> 8) & 0xff;
      flags = ((head >> 1) & (VISIBLE | EXTRA)) | (head & INLINE_MISSING ? MISSING : 0);
      start = offset + ((lengths >> 16) & 0xff);
      end = start + (lengths >>> 24);
    } else {
      symbol = (words[data + SYMBOL] as number) & 0xffff;
      flags = words[data + FLAGS] as number;
      start = offset + (words[data + PADDING] as number);
      end = start + (words[data + SIZE] as number);
      childCount = words[data + CHILD_COUNT] as number;
    }

    const isError = symbol === ERROR_SYMBOL;
    if ((isError || flags & MISSING) && (errorAt < 0 || start >> 1 < errorAt)) errorAt = start >> 1;
    if (flags & EXTRA && !isError) continue;

    // A hidden subtree hands its parent and its field down to its children.
    const type = alias || (isError ? errorType : symbol);
    if (node === 0 || ((alias || flags & VISIBLE) && (field || isNamed[type]))) {
      node += NODE_CELLS;
      cells[node + TYPE] = type;
      cells[node + FIELD] = field;
      cells[node + START] = start >> 1;
      cells[node + END] = end >> 1;
      cells[node + CHILD] = 0;
      cells[node + SIBLING] = cells[parent + CHILD] as number;
      if (parent !== 0) cells[parent + CHILD] = node;
      parent = node;
      field = 0;
      if (++depth > greatestDepth) greatestDepth = depth;
    }
    if (childCount === 0) continue;

    if (top + childCount * PENDING_CELLS > pending.length) growPending(childCount);
    const row = ((words[data + PRODUCTION] as number) >>> 16) * rowLength;
    let cell = row;
    for (let child = data - childCount * SUBTREE_WORDS; child < data; child += SUBTREE_WORDS) {
      const childHead = words[child] as number;
      const childData = childHead >> 2;
      pending[top] = child;
      pending[top + 1] = offset;
      let isExtra: number;
      if (childHead & IS_INLINE) {
        const lengths = words[child + 1] as number;
        isExtra = (childHead >> 1) & EXTRA;
        offset += ((lengths >> 16) & 0xff) + (lengths >>> 24);
      } else {
        isExtra = (words[childData + FLAGS] as number) & EXTRA;
        offset += (words[childData + PADDING] as number) + (words[childData + SIZE] as number);
      }
      pending[top + 2] = isExtra ? 0 : (aliasAt[cell] as number);
      pending[top + 3] = isExtra ? 0 : (fieldAt[cell] as number) || field;
      pending[top + 4] = parent;
      pending[top + 5] = depth;
      top += PENDING_CELLS;
      // Production 0 has no alias or field, and any number of children.
      if (!isExtra && row !== 0) cell++;
    }
  }
  return { cells: cells.subarray(0, node + NODE_CELLS), errorAt, depth: greatestDepth };
}

function reserveCells(words: Int32Array, root: number): void {
  const head = words[root] as number;
  const isLeaf = head & IS_INLINE || words[(head >> 2) + CHILD_COUNT] === 0;
  const descendants = isLeaf ? 0 : (words[(head >> 2) + VISIBLE_DESCENDANTS] as number);
  const needed = (descendants + 2) * NODE_CELLS;
  if (needed > cells.length) cells = new Int32Array(Math.max(needed, cells.length * 2));
}

function growPending(subtrees: number): void {
  const larger = new Int32Array(pending.length * 2 + subtrees * PENDING_CELLS);
  larger.set(pending);
  pending = larger;
}
