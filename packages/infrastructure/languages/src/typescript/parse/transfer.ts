/// <reference path="./oxc-internals.d.ts" />
import { isAddressSpaceTight } from '@codegenie/exec';
import type { ParseResult, ParserOptions } from 'oxc-parser';
import * as native from 'oxc-parser/src-js/bindings';
import * as layout from 'oxc-parser/src-js/generated/constants';
import { deserialize } from 'oxc-parser/src-js/generated/deserialize/ts';
import { wrap } from 'oxc-parser/src-js/wrap';

/*
 * The two ways in which oxc hands over a tree, with the same result. Its own entry loads the raw one
 * by a computed `require`, which neither a bundler nor jest can follow.
 */

type RawBuffer = Parameters<typeof deserialize>[0] & { readonly buffer: ArrayBuffer };

/**
 * Raw transfer is several times faster, but its buffer and its cold code cost as much as sending
 * this many characters as JSON. So a process that reads one edited file never sets it up.
 */
const JSON_ALLOWANCE = 40_000;

let charactersSeen = 0;
let shared: RawBuffer | null | undefined;

export function parseNatively(text: string, options: ParserOptions): ParseResult {
  charactersSeen += text.length;
  const buffer = charactersSeen > JSON_ALLOWANCE && rawBuffer();
  return buffer ? parseRaw(text, options, buffer) : parseAsJson(text, options);
}

export function parseAsJson(text: string, options: ParserOptions): ParseResult {
  return wrap(native.parseSync('', text, options));
}

/** Follows `prepareRaw` in oxc's raw-transfer/common.js: the text goes at the end of the buffer. */
export function parseRaw(text: string, options: ParserOptions, raw: RawBuffer): ParseResult {
  const room = text.length * 3;
  const start = (layout.ACTIVE_SIZE - layout.SOURCE_PADDING - room) & -layout.SOURCE_ALIGNMENT;
  const [committedFrom = 0] = new Int32Array(raw.buffer, layout.COMMITTED_START_POINTER_POS, 1);
  if (start < committedFrom) native.commitBuffer(raw.buffer, start);
  const bytes = Buffer.from(raw.buffer, start, room).write(text);
  native.parseRawSync('', raw.buffer, start, bytes, options);
  return deserialize(raw, text, start, bytes);
}

/** This thread's buffer, unless its gigabytes of address space cannot be had. */
export function rawBuffer(): RawBuffer | null {
  if (shared === undefined) shared = isAddressSpaceTight() ? null : reserveBuffer();
  return shared;
}

function reserveBuffer(): RawBuffer | null {
  if (!native.rawTransferSupported()) return null;
  try {
    const memory = native.createBuffer();
    return Object.assign(new Uint8Array(memory, 0, layout.BUFFER_SIZE), {
      int32: new Int32Array(memory, 0, layout.BUFFER_SIZE / 4),
      float64: new Float64Array(memory, 0, layout.BUFFER_SIZE / 8),
    });
  } catch {
    return null;
  }
}
