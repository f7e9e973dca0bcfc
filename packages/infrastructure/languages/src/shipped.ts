import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Set by the bundler, to the name of the worker's file. Every file of a bundle is in one folder. */
declare const BUNDLED_WORKER: string | undefined;

/** Each WebAssembly file that a bundle carries, and the package that it comes from. */
export const WASM_FILES = {
  'web-tree-sitter.wasm': 'web-tree-sitter',
  'tree-sitter-python.wasm': 'tree-sitter-python',
} as const;

export type WasmFile = keyof typeof WASM_FILES;

/** The entry of a worker thread. There is none in source, which a worker could not load. */
export function workerFile(): string | undefined {
  return typeof BUNDLED_WORKER === 'string' ? besideThisFile(BUNDLED_WORKER) : undefined;
}

export function wasmPath(name: WasmFile): string {
  return typeof BUNDLED_WORKER === 'string'
    ? besideThisFile(name)
    : createRequire(import.meta.url).resolve(`${WASM_FILES[name]}/${name}`);
}

function besideThisFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
