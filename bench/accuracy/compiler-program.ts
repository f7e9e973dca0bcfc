import { dirname, join, posix, resolve } from 'node:path';
import ts from 'typescript';
import { isDeclarationFile, type Language, sourcesIn } from '../language.ts';

const OPTIONS: ts.CompilerOptions = {
  noEmit: true,
  strict: true,
  types: [],
  skipLibCheck: true,
  jsx: ts.JsxEmit.Preserve,
  experimentalDecorators: true,
  allowImportingTsExtensions: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

const JAVASCRIPT_OPTIONS: ts.CompilerOptions = {
  allowJs: true,
  // Otherwise a file with no import or export shares its functions with every other file.
  moduleDetection: ts.ModuleDetectionKind.Force,
};

/** One program of all the repository's sources, with no dependencies installed. */
export function programOf(
  root: string,
  tracked: readonly string[],
  language: Language,
): ts.Program {
  const rootNames = sourcesIn(language, tracked).map((path) => join(root, path));
  const { baseUrl, paths } = aliasesOf(root);
  const options = { ...OPTIONS, baseUrl, paths: { ...workspacePaths(root, tracked), ...paths } };
  if (language === 'TypeScript') return ts.createProgram(rootNames, options);
  const withJavaScript = { ...options, ...JAVASCRIPT_OPTIONS };
  return ts.createProgram(rootNames, withJavaScript, hostPreferringCode(withJavaScript));
}

/** Workspace packages are not installed, so their names are pointed at their sources. */
function workspacePaths(root: string, tracked: readonly string[]): ts.MapLike<string[]> {
  const entries = tracked
    .filter((path) => path.endsWith('/package.json'))
    .flatMap((manifest) => {
      const name = packageName(join(root, manifest));
      const src = posix.join(dirname(manifest), 'src');
      if (!name || !tracked.includes(`${src}/index.ts`)) return [];
      return [
        [name, [join(root, src, 'index.ts')]],
        [`${name}/*`, [join(root, src, '*')]],
      ];
    });
  return Object.fromEntries(entries);
}

function packageName(manifest: string): string | undefined {
  try {
    return JSON.parse(ts.sys.readFile(manifest) ?? '').name;
  } catch {
    return undefined;
  }
}

function aliasesOf(root: string): Pick<ts.CompilerOptions, 'baseUrl' | 'paths'> {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const config = ts.getParsedCommandLineOfConfigFile(join(root, 'tsconfig.json'), {}, host);
  const { baseUrl, pathsBasePath, paths = {} } = config?.options ?? {};
  const entries = Object.entries(paths).map(([alias, targets]) => [
    alias,
    targets.map((target) => resolve(baseUrl ?? String(pathsBasePath), target)),
  ]);
  return { baseUrl, paths: Object.fromEntries(entries) };
}

/** The compiler takes `a.d.ts` before `a.js`, which would hide the definitions that run. */
function hostPreferringCode(options: ts.CompilerOptions): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  const codeOnly = {
    ...host,
    fileExists: (path: string) => !isDeclarationFile(path) && host.fileExists(path),
  };
  host.resolveModuleNameLiterals = (literals, from, _reference, _options, file) =>
    literals.map((literal) => {
      const mode = ts.getModeForUsageLocation(file, literal, options);
      const resolveIn = (files: ts.ModuleResolutionHost) =>
        ts.resolveModuleName(literal.text, from, options, files, undefined, undefined, mode);
      const code = resolveIn(codeOnly);
      return code.resolvedModule ? code : resolveIn(host);
    });
  return host;
}
