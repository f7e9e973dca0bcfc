import { counted } from '@codegenie/contracts';
import { folderOf, nameOf, resolvePath } from '../../paths.ts';
import { FormatError } from '../../syntax/format-error.ts';
import { pathFrom } from '../membership.ts';
import { isDevName, normalizeName, parseRequirement, type Requirement } from './requirement.ts';

/*
 * https://pip.pypa.io/en/stable/reference/requirements-file-format/
 * Read by hand for the reason that requirement.ts gives.
 */

export const REQUIREMENTS_FILES = [
  '**/requirements*.{txt,in}',
  '**/*[-_.]requirements.{txt,in}',
  '**/requirements/*.{txt,in}',
];

export interface ListedRequirement extends Requirement {
  /** From a compiler's `# via` comment: packages, or files as `-r a.in` or `app (setup.py)`. */
  readonly via: readonly string[];
}

/** Paths are from the repository's root. */
export interface RequirementsFile {
  readonly path: string;
  readonly requirements: readonly ListedRequirement[];
  /** The projects that it installs by their path alone. */
  readonly folders: readonly string[];
  readonly includes: readonly string[];
  readonly constraints: readonly string[];
}

interface Statement {
  readonly text: string;
  readonly line: number;
  /** The comment that ends it, and the indented ones below it. */
  readonly comments: string[];
}

/** A judgment: ten times the largest projects', and quick to read. */
const MAX_STATEMENTS = 10_000;

const FILE_OPTION = /^(?:(-r|--requirement)|-c|--constraint)[\s=]*(\S.*)/;
const EDITABLE = /^(?:-e|--editable)[\s=]*/;
const WHEEL = /(?:^|\/)([\w.]+)-(\d[\w.!+]*)-[\w.-]+\.whl(?:$|[\s#?;[])/;
const ARCHIVE = /^[^\s@]+\.(?:zip|tar\.\w+|tgz)(?:$|[\s;[])/;
const URL_OR_VARIABLE = /^(?:[\w+]+:\/\/|git(?:\+git)?@|file:|\$\{)/;
const FOLDER = /^(?:file:(?=\.))?((?:\.|[\w.-]*\/)[^\s;[#]*)/;

/** The folder of the project that the file is for, where pip is taken to run. */
export function homeOf(path: string): string {
  const folder = folderOf(path);
  return nameOf(folder) === 'requirements' ? folderOf(folder) : folder;
}

export function isDevFile(path: string): boolean {
  const home = nameOf(homeOf(path));
  // `local.txt` is the name that Django's project templates use.
  const isDevByName = isDevName(nameOf(path)) || /\blocal\b/.test(nameOf(path));
  return isDevByName || /^(?:docs?|tests?|ci)$/.test(home) || /(?:^|\/)\.github\//.test(path);
}

/** It only limits versions, and installs nothing. */
export function isConstraintsFile(path: string): boolean {
  return nameOf(path).includes('constraints');
}

/** Those that a person asked for, and not only another package of the file. */
export function directRequirements({ requirements }: RequirementsFile): ListedRequirement[] {
  const names = new Set(requirements.map(({ name }) => name));
  return requirements.filter(({ via }) => {
    const askers = via.filter((one) => !/^(?:-c|--override) /.test(one));
    return askers.length === 0 || askers.some((one) => !names.has(normalizeName(one)));
  });
}

/** The `.txt` file that a `.in` file compiles to, and the reverse. */
export function twinOf(path: string): string {
  return path.endsWith('.in') ? path.replace(/in$/, 'txt') : path.replace(/txt$/, 'in');
}

export function parseRequirementsFile(content: string, path: string): RequirementsFile {
  const requirements: ListedRequirement[] = [];
  const folders: string[] = [];
  const includes: string[] = [];
  const constraints: string[] = [];
  for (const statement of statementsOf(content)) {
    const [, isInclude, reference] = FILE_OPTION.exec(statement.text) ?? [];
    const target = statement.text.replace(EDITABLE, '');
    if (reference && !reference.includes('://')) {
      (isInclude ? includes : constraints).push(pathFrom(path, reference));
    }
    if (target.startsWith('-')) continue;
    const item = parseItem(target, path, statement.line);
    if (typeof item === 'string') folders.push(item);
    else if (item) requirements.push({ ...item, via: viaOf(statement.comments) });
  }
  return { path, requirements, folders, includes, constraints };
}

function statementsOf(content: string): Statement[] {
  const statements: Statement[] = [];
  let continued = '';
  // The added line ends a continuation that the file leaves open.
  for (const [index, raw] of `${content}\n`.split('\n').entries()) {
    const hash = raw.search(/(?<!\S)#/);
    const code = hash === -1 ? raw : raw.slice(0, hash);
    if (code.endsWith('\\')) {
      continued += code.slice(0, -1);
      continue;
    }
    const text = (continued + code).trim();
    continued = '';
    if (text) statements.push({ text, line: index + 1, comments: [] });
    if (statements.length > MAX_STATEMENTS) {
      throw new FormatError(`more than the limit of ${counted(MAX_STATEMENTS, 'requirement')}`);
    }
    if (hash > 0) statements.at(-1)?.comments.push(raw.slice(hash + 1).trim());
  }
  return statements;
}

/** A requirement, a project's folder, or nothing for a URL or an archive that gives no name. */
function parseItem(text: string, path: string, line: number): Requirement | string | undefined {
  const [target = ''] = text.split(/\s--/, 1);
  const [, wheel, version] = WHEEL.exec(target) ?? [];
  if (wheel) return { name: normalizeName(wheel), range: `==${version}`, extras: [] };
  if (ARCHIVE.test(target) && !target.includes('#egg=')) return undefined;
  const folder = FOLDER.exec(target)?.[1];
  if (folder) return folder.startsWith('/') ? undefined : resolvePath(homeOf(path), folder);
  if (URL_OR_VARIABLE.test(target)) {
    return parseRequirement(/[#&]egg=([^&\s]+)/.exec(target)?.[1] ?? '', path);
  }
  const requirement = parseRequirement(target, path);
  if (!requirement) throw new FormatError('invalid requirement', line);
  return requirement;
}

/** The list is on one line with commas, or follows a bare `via` with one item to a line. */
function viaOf(comments: readonly string[]): string[] {
  const start = comments.findIndex((comment) => /^via(?: |$)/.test(comment));
  const inline = comments[start]?.slice('via '.length);
  if (inline === undefined) return [];
  return inline ? inline.split(', ') : comments.slice(start + 1);
}
