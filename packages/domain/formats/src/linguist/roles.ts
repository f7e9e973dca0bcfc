import type { Overrides } from './attributes.ts';
import type { LinguistData, PathPatterns } from './data.ts';
import { isGeneratedFolder, isGeneratedName } from './generated.ts';

/** In the order in which an attribute claims a file. */
const ROLES_APART = ['generated', 'vendored', 'documentation'] as const;

/** Only `source` counts towards a repository's languages. */
export type Role = 'source' | (typeof ROLES_APART)[number];

type NameTest = (name: string) => boolean;

interface Default {
  readonly role: Role;
  readonly test: NameTest;
}

/** Gives for a folder the role of each file in it, as far as paths and attributes can tell. */
export function pathRoles(
  data: LinguistData,
): (folder: string) => (name: string, overrides: Overrides) => Role {
  const vendored = compile(data.vendored);
  const documentation = compile(data.documentation);

  return (folder) => {
    const prefix = folder === '.' ? '' : `${folder}/`;
    const inVendored = vendored.folder.test(prefix);
    const inGenerated = isGeneratedFolder(prefix);
    const inDocumentation = documentation.folder.test(prefix);
    const isDocumentation = documentation.filesIn(prefix);
    // A lockfile in a vendored folder came with that folder.
    const defaults: Default[] = [
      { role: 'vendored', test: () => inVendored },
      { role: 'generated', test: (name) => inGenerated || isGeneratedName(name) },
      { role: 'vendored', test: vendored.filesIn(prefix) },
      { role: 'documentation', test: (name) => inDocumentation || isDocumentation(name) },
    ];
    return (name, overrides) => roleOf(name, overrides, defaults);
  };
}

function roleOf(name: string, overrides: Overrides, defaults: readonly Default[]): Role {
  const claimed = overrides.size > 0 && ROLES_APART.find((role) => isSet(overrides, role));
  if (claimed) return claimed;
  const found = defaults.find(({ role, test }) => test(name) && overrides.get(role) !== 'false');
  return found?.role ?? 'source';
}

function isSet(overrides: Overrides, role: Role): boolean {
  return (overrides.get(role) ?? 'false') !== 'false';
}

function compile(patterns: PathPatterns): { folder: RegExp; filesIn(prefix: string): NameTest } {
  const names = new RegExp(patterns.name);
  const paths = new RegExp(patterns.path);
  const within = new RegExp(patterns.within);
  const byName: NameTest = (name) => names.test(name);
  return {
    folder: new RegExp(patterns.folder),
    filesIn: (prefix) =>
      within.test(prefix) ? (name) => byName(name) || paths.test(prefix + name) : byName,
  };
}
