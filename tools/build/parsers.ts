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

const OWN_REQUIRE = 'createRequire(import.meta.url)';

/** A strict package manager shows the binding only to oxc-parser, so it is looked for from there. */
export function bindingFromItsPackage(): Rolldown.Plugin {
  return {
    name: 'binding-from-its-package',
    transform: {
      filter: { id: /oxc-parser[/\\]src-js[/\\]bindings\.js$/ },
      handler(code) {
        if (!code.includes(OWN_REQUIRE)) this.error('oxc-parser loads its binding in a new way.');
        return code.replace(
          OWN_REQUIRE,
          `createRequire(${OWN_REQUIRE}.resolve('${NATIVE_PACKAGE}'))`,
        );
      },
    },
  };
}
