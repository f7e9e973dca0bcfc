import { resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';

/* https://www.typescriptlang.org/docs/handbook/modules/reference.html#file-extension-substitution */

/** Unlike the compiler's order, declarations come last: a call must end at the definition. */
const PLAIN = ['.ts', '.tsx', '.js', '.jsx', '.d.ts'];
const JSX = ['.tsx', '.ts', '.jsx', '.js', '.d.ts'];
const ES_MODULE = ['.mts', '.mjs', '.d.mts'];
const COMMON_JS = ['.cts', '.cjs', '.d.cts'];

const SUBSTITUTES = new Map([
  ['js', PLAIN],
  ['ts', PLAIN],
  ['jsx', JSX],
  ['tsx', JSX],
  ['mjs', ES_MODULE],
  ['mts', ES_MODULE],
  ['cjs', COMMON_JS],
  ['cts', COMMON_JS],
]);

/** What Node and bundlers add to a path, and the compiler does not. */
const BEYOND_THE_COMPILER = ['.json', '.mjs', '.mts', '.cjs', '.cts', '.vue', '.svelte', ''];

const CODE_EXTENSION = /(?:\.d(?=\.[cm]?ts$))?\.([cm]?[jt]s|[jt]sx)$/;

export type Files = Pick<Source, 'has'>;

export function isCode(path: string): boolean {
  return CODE_EXTENSION.test(path);
}

export function isDeclaration(path: string): boolean {
  return /\.d\.[cm]?ts$/.test(path);
}

export function isTypeScriptSource(path: string): boolean {
  return /\.(?:[cm]?ts|tsx)$/.test(path) && !isDeclaration(path);
}

export function withoutCodeExtension(path: string): string {
  return path.replace(CODE_EXTENSION, '');
}

/** The file that a path names as the compiler sees it, or the asset of just that name. */
export function fileAt(files: Files, path: string): string | undefined {
  const code = CODE_EXTENSION.exec(path);
  if (code) return withEnding(files, path.slice(0, code.index), SUBSTITUTES.get(code[1] ?? ''));
  const dot = path.lastIndexOf('.');
  if (dot <= path.lastIndexOf('/') + 1) return withEnding(files, path, PLAIN);
  // `a.d.css.ts` declares the types of `a.css`.
  const declaration = `${path.slice(0, dot)}.d${path.slice(dot)}.ts`;
  return withEnding(files, path, ['', ...PLAIN]) ?? withEnding(files, declaration, ['']);
}

/** The last resort for a path with no extension. */
export function otherFileAt(files: Files, path: string): string | undefined {
  return withEnding(files, path, BEYOND_THE_COMPILER);
}

export function indexIn(files: Files, folder: string): string | undefined {
  const index = resolvePath(folder, 'index');
  return fileAt(files, index) ?? otherFileAt(files, index);
}

function withEnding(
  files: Files,
  stem: string,
  endings: readonly string[] = [],
): string | undefined {
  const ending = endings.find((one) => files.has(stem + one));
  return ending === undefined ? undefined : stem + ending;
}
