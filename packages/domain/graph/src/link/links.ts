import { Rows } from '../facts/rows.ts';
import { joinTexts, packSections, Sections } from '../facts/sections.ts';
import type { Resolution } from '../modules.ts';

/** The columns of a link, which is what became of a site. A site may have several, or none. */
export const Link = { site: 0, code: 1, target: 2, width: 3 } as const;

/** The low bits of a link's code. */
export const Outcome = {
  /** The target is what the site names. */
  found: 0,
  /** The target is what a constant that the site names holds. */
  held: 1,
  /** The target is the constant that the site names, and the call is of what that holds. */
  holder: 2,
  /** The target is a package's id, or `builtin`. */
  external: 3,
  /** For a call under an import's alias, the target is the name that is imported. */
  unresolved: 4,
  /** The member that is defined at the site stands in for the target. */
  overrides: 5,
  implements: 6,
  /** The call is of a constant that is a definition itself, and the target is what that holds. */
  behind: 7,
  /** What looks like the definition of a field is a use of the target, an inherited property. */
  sets: 8,
  /** The target is run, though the site is no plain call of it. */
  runs: 9,
} as const;
export type Outcome = (typeof Outcome)[keyof typeof Outcome];

/** Above the outcome, a code has the position of its evidence in `EVIDENCE`. */
export const EVIDENCE_SHIFT = 4;
export const OUTCOME_MASK = (1 << EVIDENCE_SHIFT) - 1;

const TAGS = { file: 'f', folders: 'd', external: 'e', missing: 'm' } as const;
/** No path has an empty step. */
const BETWEEN_PATHS = '//';

export function spellResolution(resolution: Resolution): string {
  const tag = TAGS[resolution.kind];
  if (resolution.kind === 'file') return tag + resolution.path;
  if (resolution.kind === 'folders') return tag + resolution.paths.join(BETWEEN_PATHS);
  return resolution.kind === 'external' ? tag + resolution.id : tag;
}

function readResolution(text: string): Resolution {
  const rest = text.slice(1);
  if (text[0] === TAGS.file) return { kind: 'file', path: rest };
  if (text[0] === TAGS.folders) return { kind: 'folders', paths: rest.split(BETWEEN_PATHS) };
  return text[0] === TAGS.external ? { kind: 'external', id: rest } : { kind: 'missing' };
}

export function packLinks(
  rows: Rows,
  targets: readonly string[],
  resolutions: readonly Resolution[],
): Uint8Array {
  return packSections([
    rows.filled(),
    joinTexts(targets),
    joinTexts(resolutions.map(spellResolution)),
  ]);
}

/** Where one file's imports and sites lead. Targets are ids, so other files may move their lines. */
export class Links {
  readonly rows: Rows;
  readonly #sections: Sections;
  #targets: readonly string[] | undefined;

  constructor(bytes: Uint8Array) {
    this.#sections = new Sections(bytes);
    this.rows = new Rows(Link.width, this.#sections.cells(0));
  }

  targets(): readonly string[] {
    this.#targets ??= this.#sections.texts(1);
    return this.#targets;
  }

  resolutions(): Resolution[] {
    return this.#sections.texts(2).filter(Boolean).map(readResolution);
  }
}
