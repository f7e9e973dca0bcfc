import { dirname, join } from 'node:path';
import type { Rolldown } from 'tsdown';
import { ENTRIES, WASM_FILES } from '../../packages/infrastructure/languages/src/shipped.ts';
import { ROOT } from '../workspace.ts';

const LANGUAGES = join(ROOT, 'packages/infrastructure/languages');

/** Its native binding cannot be bundled, so users install it. Its JavaScript loads faster bundled. */
export const NATIVE_PACKAGE = 'oxc-parser';

export const PARSER_ENTRIES: Record<string, string> = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, source]) => [name, join(LANGUAGES, 'src', source)]),
);

export const WASM_PATHS: string[] = Object.entries(WASM_FILES).map(([file, owner]) =>
  join(LANGUAGES, 'node_modules', owner, file),
);

export const WASM_PACKAGES: string[] = WASM_PATHS.map((path) => dirname(path));

/** What the parsers' loaders need in order to work, and work fast, from inside a bundle. */
export function loaderPatches(): Rolldown.Plugin[] {
  const ownRequire = 'createRequire(import.meta.url)';
  return [
    patch(/oxc-parser[/\\]src-js[/\\]bindings\.js$/, {
      // A strict package manager shows the binding only to oxc-parser.
      [ownRequire]: `createRequire(${ownRequire}.resolve('${NATIVE_PACKAGE}'))`,
    }),
    patch(/web-tree-sitter\.js$/, {
      // This would shadow the `require` that a CommonJS bundle writes for `import.meta.url`.
      [`var require = ${ownRequire};`]: '',
      // An `import()` would start Node's module loader.
      'const { createRequire } = await import("module");': '',
      'await import("fs/promises")': 'require("fs/promises")',
      // Copying the text a character at a time takes a twentieth of a parse.
      'stringToUTF16(string, inputBufferAddress, INPUT_BUFFER_SIZE)':
        'Buffer.from(wasmMemory.buffer, inputBufferAddress, INPUT_BUFFER_SIZE).write(string, "utf16le")',
      // Only for JavaScript inside a WebAssembly file, which no grammar has.
      'eval(func)': 'abort("embedded JavaScript")',
    }),
  ];
}

function patch(id: RegExp, replacements: Record<string, string>): Rolldown.Plugin {
  return {
    name: 'loader-patch',
    transform: {
      filter: { id },
      handler(source, file) {
        return Object.entries(replacements).reduce((code, [from, to]) => {
          if (!code.includes(from)) this.error(`${file} no longer has ${from}. Revise its patch.`);
          return code.replaceAll(from, to);
        }, source);
      },
    },
  };
}
