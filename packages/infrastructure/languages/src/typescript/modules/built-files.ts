import { isDefined } from '@codegenie/contracts';
import type { PackageJson } from '@codegenie/formats/javascript';
import { folderOf, isInside, nameOf, relativePath, resolvePath } from '@codegenie/formats/paths';
import { type Files, fileAt, isDeclaration, withoutCodeExtension } from './extensions.ts';
import { firstFound } from './first-found.ts';
import { fixedFolderOf } from './projects.ts';
import type { Project } from './tsconfigs.ts';

/* From a file that a build would write, back to its source. The folder names are conventions. */

const SOURCE_FOLDERS = ['src', 'source', 'lib', '.'];

/** Where builds write, and the folders in which they keep each format apart. */
const OUTPUT_FOLDER = /^\.?(?:dist|build|lib|out)(?:[-_.]\w+)?$|^(?:distribution|output)$/;
const FORMAT_FOLDER = /^(?:esm?\d*|esnext|[cm]js|commonjs|umd|module|modern|legacy)$/;
const DECLARATION_FOLDER = /^(?:types|typings|dts)$/;

/** A judgment: `dist/lib/esm` is as deep as builds go. */
const MAX_OUTPUT_DEPTH = 3;

/** As in `index.esm.js` and `index.cjs.min.js`. */
const FORMAT_SUFFIX = /(?:\.(?:esm?|[cm]js|umd|modern|min|prod|production)){1,3}$/;

/** By the `outDir` or `declarationDir` of one of the projects. */
export function sourceByProject(
  files: Files,
  projects: readonly Project[],
  path: string,
): string | undefined {
  return firstFound(projects, (project) => {
    const output = [project.declarationDir, project.outDir]
      .filter(isDefined)
      .find((folder) => folder !== '.' && isInside(folder, path));
    if (!output) return undefined;
    const rest = path.slice(output.length + 1);
    return firstFound(rootsOf(project), (root) => sourceAt(files, resolvePath(root, rest)));
  });
}

/** Without `rootDir`, the compiler takes the folder that its inputs have in common. */
function rootsOf({ rootDir, folder, include = [], files = [] }: Project): string[] {
  return rootDir ? [rootDir] : [...include.map(fixedFolderOf), ...files.map(folderOf), folder];
}

/** For a path in an output folder of the package: `dist/esm/a.js` comes from `src/a.ts`. */
export function sourceByConvention(
  files: Files,
  manifest: PackageJson,
  path: string,
): string | undefined {
  const names = relativePath(manifest.folder, path).split('/');
  const isOutput = (name = ''): boolean =>
    OUTPUT_FOLDER.test(name) ||
    FORMAT_FOLDER.test(name) ||
    (DECLARATION_FOLDER.test(name) && isDeclaration(path));
  for (let skipped = 1; skipped <= MAX_OUTPUT_DEPTH && isOutput(names[skipped - 1]); skipped += 1) {
    const rest = names.slice(skipped).join('/');
    const found = firstFound(namesOfEntry(manifest, rest), (name) =>
      sourceNamed(files, manifest, name),
    );
    if (found) return found;
  }
  return undefined;
}

export function isInDeclarationFolder(path: string): boolean {
  return isDeclaration(path) && path.split('/').some((name) => DECLARATION_FOLDER.test(name));
}

/** A bundle is often named for its package, and built from the index. */
function namesOfEntry({ name = '' }: PackageJson, path: string): string[] {
  return stemOf(path) === nameOf(name) ? ['index', path] : [path];
}

/** The source with this path in one of the package's usual source folders. */
export function sourceNamed(files: Files, manifest: PackageJson, path: string): string | undefined {
  return firstFound(SOURCE_FOLDERS, (folder) =>
    sourceAt(files, resolvePath(manifest.folder, folder, path)),
  );
}

/** A build may change any extension, and may turn `a/index.ts` into `a.js`. */
export function sourceAt(files: Files, path: string): string | undefined {
  const stem = stemOf(path);
  const candidates = [path, `${stem}.js`, `${stem}.mjs`, `${stem}.cjs`, resolvePath(stem, 'index')];
  return firstFound(candidates, (candidate) => fileAt(files, candidate));
}

function stemOf(path: string): string {
  return withoutCodeExtension(path).replace(FORMAT_SUFFIX, '');
}
