import { folderOf, resolvePath } from '../../paths.ts';
import { at, entries, isFields, list, text, texts } from '../../syntax/fields.ts';
import { FormatError } from '../../syntax/format-error.ts';
import { parseJson } from '../../syntax/json.ts';
import { pathFrom } from '../membership.ts';

/* https://www.typescriptlang.org/tsconfig/ */

/** Stands for the folder of the last file in a chain of `extends`. */
const CONFIG_DIR = '${configDir}';

/**
 * The settings that bear on imports, all of which are inherited. A file has a key only if it sets
 * it, and the value is undefined if it unsets it with `null`. Paths are from the repository's root,
 * once they have been through `withConfigDir`.
 */
export interface TsconfigSettings {
  readonly baseUrl?: string | undefined;
  /** Targets are as written: they start from `baseUrl` if there is one, or else from `folder`. */
  readonly paths?: PathAliases | undefined;
  readonly rootDirs?: readonly string[] | undefined;
  readonly rootDir?: string | undefined;
  readonly outDir?: string | undefined;
  readonly declarationDir?: string | undefined;
  readonly moduleResolution?: string | undefined;
  readonly customConditions?: readonly string[] | undefined;
  readonly files?: readonly string[] | undefined;
  readonly include?: readonly string[] | undefined;
  readonly exclude?: readonly string[] | undefined;
}

export interface PathAliases {
  readonly folder: string;
  readonly targets: ReadonlyMap<string, readonly string[]>;
}

/** A tsconfig.json or jsconfig.json, or a file that one extends. */
export interface Tsconfig {
  readonly path: string;
  /** As written. A later one overrides an earlier one. */
  readonly extends: readonly string[];
  /** The paths of other projects' files. */
  readonly references: readonly string[];
  readonly settings: TsconfigSettings;
}

export async function parseTsconfig(content: string, path: string): Promise<Tsconfig> {
  // The compiler takes an empty file for an empty object.
  const json = content.trim() === '' ? {} : await parseJson(content);
  if (!isFields(json)) throw new FormatError('not a JSON object');
  return {
    path,
    extends: texts(json.extends).map(withSlashes),
    references: list(json.references)
      .flatMap((reference) => texts(at(reference, 'path')))
      .map((reference) => pathFrom(path, withSlashes(reference)))
      .map((target) => (target.endsWith('.json') ? target : resolvePath(target, 'tsconfig.json'))),
    settings: settingsIn(json, path),
  };
}

function settingsIn(json: unknown, path: string): TsconfigSettings {
  const options = at(json, 'compilerOptions');
  const toPath = (written: string): string =>
    written.startsWith(CONFIG_DIR) ? written : pathFrom(path, withSlashes(written));
  // An empty path is the file's own folder.
  const onePath = (value: unknown): string => toPath(text(value) ?? '.');
  const paths = (value: unknown): string[] => texts(value).map(toPath);
  return {
    ...setting(options, 'baseUrl', onePath),
    ...setting(options, 'paths', (value) => aliasesIn(value, path)),
    ...setting(options, 'rootDirs', paths),
    ...setting(options, 'rootDir', onePath),
    ...setting(options, 'outDir', onePath),
    ...setting(options, 'declarationDir', onePath),
    ...setting(options, 'moduleResolution', (value) => text(value)?.toLowerCase()),
    ...setting(options, 'customConditions', texts),
    ...setting(json, 'files', paths),
    ...setting(json, 'include', paths),
    ...setting(json, 'exclude', paths),
  };
}

function setting<Key extends keyof TsconfigSettings>(
  holder: unknown,
  key: Key,
  read: (value: unknown) => TsconfigSettings[Key],
): TsconfigSettings {
  const value = at(holder, key);
  return value === undefined ? {} : { [key]: value === null ? undefined : read(value) };
}

function aliasesIn(paths: unknown, path: string): PathAliases {
  const targets = entries(paths).map(
    ([key, value]) => [key, texts(value).map(withSlashes)] as const,
  );
  return { folder: folderOf(path), targets: new Map(targets) };
}

/** The settings as they hold for the project in `folder`. */
export function withConfigDir(settings: TsconfigSettings, folder: string): TsconfigSettings {
  const expand = (path: string): string =>
    path.startsWith(CONFIG_DIR) ? pathInTsconfig(path, folder, folder) : path;
  const { baseUrl, rootDirs, rootDir, outDir, declarationDir, files, include, exclude } = settings;
  return {
    ...settings,
    baseUrl: baseUrl && expand(baseUrl),
    rootDirs: rootDirs?.map(expand),
    rootDir: rootDir && expand(rootDir),
    outDir: outDir && expand(outDir),
    declarationDir: declarationDir && expand(declarationDir),
    files: files?.map(expand),
    include: include?.map(expand),
    exclude: exclude?.map(expand),
  };
}

/** Where a path leads from `base`, for the project in `folder`. */
export function pathInTsconfig(path: string, base: string, folder: string): string {
  if (path.startsWith(CONFIG_DIR)) return resolvePath(folder, path.slice(CONFIG_DIR.length));
  return path.startsWith('/') ? path : resolvePath(base, path);
}

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}
