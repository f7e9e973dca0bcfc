import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** How a bundle's files end, which the bundler sets. They are all in one folder. */
declare const BUNDLE_EXTENSION: string | undefined;

/** Each WebAssembly file that a bundle carries, and the package that it comes from. */
export const WASM_FILES = {
  'web-tree-sitter.wasm': 'web-tree-sitter',
  'tree-sitter-go.wasm': 'tree-sitter-go',
  'tree-sitter-java.wasm': 'tree-sitter-java',
  'tree-sitter-python.wasm': 'tree-sitter-python',
  'tree-sitter-rust.wasm': 'tree-sitter-rust',
} as const;

export type WasmFile = keyof typeof WASM_FILES;

/** Each further entry of a bundle, and its source in this folder. */
export const ENTRIES = {
  worker: 'pool/worker.ts',
  companion: 'tree-sitter/companion-main.ts',
} as const;

/** The entry of a worker thread. There is none in source, which Node cannot run as it is. */
export function workerFile(): string | undefined {
  return entryFile('worker');
}

export function entryFile(name: keyof typeof ENTRIES): string | undefined {
  return typeof BUNDLE_EXTENSION === 'string' ? inBundle(name + BUNDLE_EXTENSION) : undefined;
}

export function wasmPath(name: WasmFile): string {
  return typeof BUNDLE_EXTENSION === 'string'
    ? inBundle(name)
    : createRequire(import.meta.url).resolve(`${WASM_FILES[name]}/${name}`);
}

function inBundle(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
