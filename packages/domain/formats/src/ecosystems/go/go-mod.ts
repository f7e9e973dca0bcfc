import { FormatError } from '../../syntax/format-error.ts';
import { pathFrom } from '../membership.ts';
import { versionText } from '../version-text.ts';
import { type Directive, parseDirectives } from './directives.ts';

export interface ModuleVersion {
  readonly module: string;
  readonly version: string;
}

export interface Require extends ModuleVersion {
  /** No package of the requiring module imports it. */
  readonly indirect: boolean;
}

/** Another module, or a folder from the repository's root. */
export type Replacement = ModuleVersion | { readonly folder: string };

/** What go.mod and go.work have in common. */
export interface GoFile {
  readonly path: string;
  readonly go: string | undefined;
  readonly toolchain: string | undefined;
  /** By `module@version`, or by `module` alone where every version is replaced. */
  readonly replaces: ReadonlyMap<string, Replacement>;
}

export interface GoMod extends GoFile {
  readonly module: string;
  readonly requires: readonly Require[];
  /** The import paths of the programs that `go tool` runs. */
  readonly tools: readonly string[];
}

/** Undefined if it names no module, as when an empty file only hides a folder from its parent. */
export function parseGoMod(text: string, path: string): GoMod | undefined {
  const directives = parseDirectives(text);
  const [module] = argumentsOf(directives, 'module');
  if (module === undefined) {
    if (directives.length > 0) throw new FormatError('no module directive');
    return undefined;
  }
  return {
    ...goFile(directives, path),
    module,
    requires: directives.filter(({ verb }) => verb === 'require').map(toRequire),
    tools: argumentsOf(directives, 'tool'),
  };
}

export function goFile(directives: readonly Directive[], path: string): GoFile {
  const replaces = directives.filter(({ verb }) => verb === 'replace');
  return {
    path,
    go: versionText(argumentsOf(directives, 'go')[0]),
    toolchain: versionText(argumentsOf(directives, 'toolchain')[0]),
    replaces: new Map(replaces.map((directive) => toReplace(directive, path))),
  };
}

/** The first word of each directive with this verb. */
export function argumentsOf(directives: readonly Directive[], verb: string): string[] {
  return directives.filter((one) => one.verb === verb).flatMap(({ words }) => words.slice(0, 1));
}

function toRequire({ words, comment, line }: Directive): Require {
  return { ...moduleVersion(words, line), indirect: /^indirect(?:;|$)/.test(comment) };
}

function toReplace({ words, line }: Directive, path: string): [string, Replacement] {
  const arrow = words.indexOf('=>');
  const target = words.slice(arrow + 1);
  const [folder] = target;
  if (arrow < 1 || folder === undefined) {
    throw new FormatError('expected a module, => and its replacement', line);
  }
  return [
    words.slice(0, arrow).join('@'),
    target.length === 1 ? { folder: pathFrom(path, folder) } : moduleVersion(target, line),
  ];
}

function moduleVersion([module, written]: readonly string[], line: number): ModuleVersion {
  const version = versionText(written);
  if (module && version && /^[\w.~/+-]+$/.test(module)) return { module, version };
  throw new FormatError('expected a module path and a version', line);
}
