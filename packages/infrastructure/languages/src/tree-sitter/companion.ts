import { deserialize, serialize } from 'node:v8';
import type { Ask } from '@codegenie/exec';
import type { TreeSource } from './tree-source.ts';

/*
 * V8 reserves 10 GiB of address space for a WebAssembly memory, unless Node was started with this
 * flag. Under `ulimit -v`, tree-sitter therefore runs in a second process.
 */
export const COMPANION_FLAG = '--disable-wasm-trap-handler';

/** The parent's side. A request is a text, or null for the vocabulary. */
export function treeSourceThrough(ask: Ask): TreeSource {
  return {
    vocabulary: deserialize(ask(serialize(null))),
    parse: (text) => deserialize(ask(serialize(text))),
  };
}

/** The companion's side. */
export function answersFrom(source: TreeSource): Ask {
  return (request) => {
    const text: string | null = deserialize(request);
    return serialize(text === null ? source.vocabulary : source.parse(text));
  };
}
