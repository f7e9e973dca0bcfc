import { nameOf } from '../paths.ts';
import type { Source } from '../source.ts';
import { type Overrides, readOverrides } from './attributes.ts';
import { type Language, linguistData } from './data.ts';
import { hintsAtGenerator, isGeneratedContent } from './generated.ts';
import { languageTable, type NameClues } from './languages.ts';
import { pathRoles, type Role } from './roles.ts';

export interface Classification {
  /** Undefined for a file that is in no language that Linguist knows. */
  readonly language: Language | undefined;
  readonly role: Role;
  /** Whether GitHub counts the language: programming and markup, or as an attribute says. */
  readonly detectable: boolean;
}

/** Undefined for a symbolic link or a binary file. Fastest when paths come in sorted order. */
export type Classifier = (path: string) => Promise<Classification | undefined>;

interface Folder {
  readonly overridesOf: (name: string) => Overrides;
  readonly roleOf: (name: string, overrides: Overrides) => Role;
  readonly hintsAtGenerator: boolean;
}

/** Room for a shebang, or for a licence with a generator's notice below it. */
const HEADER_BYTES = 2048;
const HEURISTIC_BYTES = 16_384;

/**
 * Reading every file's start would double the time for a large repository. So beyond this many files,
 * a generator's notice is looked for only in files large enough to sway the shares. Both are judgments.
 */
const SMALL_REPOSITORY_FILES = 1000;
const LARGE_FILE_BYTES = 16_384;

/** Classifies files as GitHub Linguist does, reading each at most once. */
export async function openClassifier(source: Source): Promise<Classifier> {
  const readsAllCode = source.files.length <= SMALL_REPOSITORY_FILES;
  const languages = languageTable(await linguistData());
  const folderAt = await folderReader(source);

  return async (path) => {
    const { size, linkTarget } = source.info(path);
    const name = nameOf(path);
    const folder = folderAt(path.slice(0, -name.length - 1) || '.');
    const overrides = folder.overridesOf(name);
    const stated = languages.named(overrides.get('language') ?? '');
    const clues = stated ? statedClues(stated) : languages.cluesIn(name);
    if (linkTarget !== undefined || clues.binary) return undefined;

    const role = folder.roleOf(name, overrides);
    if (!isWorthReading({ name, size, clues, role, folder, readsAllCode })) {
      return classification(clues.candidates[0], role, overrides);
    }
    const head = await source.peek(path, bytesNeeded(clues));
    if (isBinary(head)) return undefined;
    const generated = role === 'source' && looksGenerated(name, head, overrides);
    const language = languages.identify(clues, head);
    return classification(language, generated ? 'generated' : role, overrides);
  };
}

async function folderReader(source: Source): Promise<(path: string) => Folder> {
  const overridesIn = await readOverrides(source);
  const rolesIn = pathRoles(await linguistData());
  // The files of a folder mostly come together, so keeping one folder saves nearly all the work.
  let latest: { path: string; folder: Folder } | undefined;
  return (path) => {
    if (latest?.path !== path) {
      const folder = {
        overridesOf: overridesIn(path),
        roleOf: rolesIn(path),
        hintsAtGenerator: hintsAtGenerator(path),
      };
      latest = { path, folder };
    }
    return latest.folder;
  };
}

function statedClues(language: Language): NameClues {
  return { candidates: [language], heuristics: [], settled: true, exact: true };
}

function isWorthReading(file: {
  name: string;
  size: number;
  clues: NameClues;
  role: Role;
  folder: Folder;
  readsAllCode: boolean;
}): boolean {
  const { name, size, clues, role, folder, readsAllCode } = file;
  const [likeliest] = clues.candidates;
  if (!likeliest) return size > 0;
  if (role !== 'source') return false;
  if (!clues.settled) return true;
  if (!isCode(likeliest)) return /openapi|swagger/i.test(name);
  // Go marks generated files by a notice alone, and they are often small.
  if (readsAllCode || size >= LARGE_FILE_BYTES || likeliest.name === 'Go') return true;
  return folder.hintsAtGenerator || hintsAtGenerator(name);
}

function looksGenerated(name: string, head: string, overrides: Overrides): boolean {
  return overrides.get('generated') !== 'false' && isGeneratedContent(name, head);
}

function bytesNeeded({ settled, heuristics }: NameClues): number {
  return settled || heuristics.length === 0 ? HEADER_BYTES : HEURISTIC_BYTES;
}

function classification(
  language: Language | undefined,
  role: Role,
  overrides: Overrides,
): Classification {
  const stated = overrides.get('detectable');
  const detectable = language !== undefined && (stated ? stated !== 'false' : isCode(language));
  return { language, role, detectable };
}

function isCode({ type }: Language): boolean {
  return type === 'programming' || type === 'markup';
}

/** Git's own test. */
function isBinary(head: string): boolean {
  return head.includes('\0');
}
