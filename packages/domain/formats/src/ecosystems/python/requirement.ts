import { pathFrom } from '../membership.ts';
import { versionText } from '../version-text.ts';

/*
 * https://packaging.python.org/en/latest/specifications/dependency-specifiers/
 * Read by hand: the one parser on npm compiles a grammar each time it loads.
 */

export interface Requirement {
  /** In its normal form. */
  readonly name: string;
  /** Undefined if it takes any version, or names a URL or a folder. */
  readonly range?: string | undefined;
  readonly extras: readonly string[];
  /** The folder that it is installed from, from the repository's root. */
  readonly folder?: string | undefined;
}

const NAME_AND_EXTRAS = /^([a-z\d][\w.-]*)\s*(?:\[([^\]]*)\]\s*)?/i;
const LOCATION = /^@\s*(?:[a-z][\w+.-]*:\/\/|file:|[./${])/i;

/** A folder relative to the project, as pip, PDM and Hatch spell it. */
const FOLDER = /^@\s*(?:file:\/\/\/\$\{PROJECT_ROOT\}\/|\{root:uri\}\/|(?:file:)?(?=\.))([^\s#]+)/;

/** PEP 503. It applies to the names of extras and groups too. */
export function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** Undefined if it is not a requirement. Its marker is dropped: it counts for every platform. */
export function parseRequirement(specifier: string, file: string): Requirement | undefined {
  const [unmarked = ''] = specifier.trim().split(';');
  const [head, name, extras = ''] = NAME_AND_EXTRAS.exec(unmarked) ?? [];
  if (head === undefined || name === undefined) return undefined;
  const named = {
    name: normalizeName(name),
    extras: normalizeName(extras).match(/[^\s,]+/g) ?? [],
  };
  const rest = unmarked.slice(head.length);
  if (LOCATION.test(rest)) {
    const reference = FOLDER.exec(rest)?.[1];
    return { ...named, folder: reference && pathFrom(file, reference) };
  }
  const range = rest.replace(/[\s()]/g, '');
  return /^(?:$|[<>]|[=!~]=)/.test(range) ? { ...named, range: versionText(range) } : undefined;
}

/** Whether an extra or a file, going by the conventional words in its name, is for development. */
export function isDevName(name: string): boolean {
  return /(?:^|[-_./])(?:dev(?:el|elop|elopment)?|test(?:s|ing)?|docs?|documentation|lint(?:ing|ers?)?|typing|typecheck(?:ing)?|mypy|coverage|ci)(?:$|[-_./])/i.test(
    name,
  );
}

/** The version, if a range allows only one. */
export function pinnedBy(range: string): string | undefined {
  return /^===?\s*([^,*\s]+)$/.exec(range)?.[1];
}
