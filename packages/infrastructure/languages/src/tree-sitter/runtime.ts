import { Language, Parser, type Tree } from 'web-tree-sitter';
import { type WasmFile, wasmPath } from '../shipped.ts';

interface Memory {
  readonly buffer: ArrayBuffer;
}

/** TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => Memory;
};

/** Pages are 64 KiB. These are the library's own 32 MiB and 2 GiB. */
const PAGES = { initial: 512, maximum: 32_768 };

let started: Promise<Memory> | undefined;

/** The library is one instance for each thread, in a memory that we can read. */
export async function loadLanguage(
  file: WasmFile,
): Promise<{ language: Language; memory: Memory }> {
  started ??= start();
  const memory = await started;
  return { language: await Language.load(wasmPath(file)), memory };
}

async function start(): Promise<Memory> {
  const wasmMemory = new WebAssembly.Memory(PAGES);
  await Parser.init({ wasmMemory, locateFile: () => wasmPath('web-tree-sitter.wasm') });
  return wasmMemory;
}

/** Where the C struct behind one of the library's objects is. */
export function addressOf(object: Language | Tree): number {
  return (object as unknown as readonly [number])[0];
}
