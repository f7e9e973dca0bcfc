import { groupBy, isPlainGlob, lazy, unique, untrustedGlobMatcher } from '@codegenie/contracts';
// https://docs.github.com/articles/about-code-owners
// https://docs.gitlab.com/user/project/codeowners/reference/
// Read by hand, since the libraries for it know only GitHub's dialect and drop the line numbers.
import type { Source } from '../source.ts';

export interface OwnerRule {
  /** As written, with its escapes. Within a section, the last rule to match a file decides. */
  readonly pattern: string;
  /** Empty for a rule that takes ownership away. */
  readonly owners: string[];
  readonly line: number;
  /** GitLab applies each section on its own. */
  readonly section?: string | undefined;
}

export interface Codeowners {
  readonly source: string;
  readonly rules: OwnerRule[];
}

/** The first to exist is used. GitHub looks in the first three, and GitLab in the last three. */
export const codeownersFiles: readonly string[] = [
  '.github/CODEOWNERS',
  'CODEOWNERS',
  'docs/CODEOWNERS',
  '.gitlab/CODEOWNERS',
];

/** `[Name]`, `^[Optional]` or `[Name][2]`, then any default owners. `[Dd]ocs/` is a pattern. */
const SECTION = /^\^?\[([^\]]+)\](?:\[\d*\])?(?=\s|$)/;
const PATTERN = /^(?:\\.|\S)+/;
const OWNER = /^[^@]*@@?[^@]+$/;

export async function readCodeowners(source: Source): Promise<Codeowners | undefined> {
  const path = codeownersFiles.find(source.has);
  if (!path) return undefined;
  return { source: path, rules: (await source.read(path, parseCodeowners)) ?? [] };
}

function parseCodeowners(content: string): OwnerRule[] {
  const rules: OwnerRule[] = [];
  let section: { name: string; owners: string[] } | undefined;
  for (const [index, line] of content.split('\n').entries()) {
    const entry = line.trim();
    const [start, name] = SECTION.exec(entry) ?? PATTERN.exec(entry) ?? [];
    if (!start || start.startsWith('#')) continue;
    const named = ownersIn(entry.slice(start.length));
    if (name) {
      section = { name, owners: named };
      continue;
    }
    const inherits = named.length === 0 && !start.startsWith('!');
    const owners = inherits && section ? section.owners : named;
    rules.push({
      pattern: start,
      owners,
      line: index + 1,
      ...(section && { section: section.name }),
    });
  }
  return rules;
}

/** Gives a file's owners: in each section, those of the last rule that matches it. */
export function ownerFinder(rules: readonly OwnerRule[]): (path: string) => string[] {
  const compiled = rules.map((rule) => ({
    ...rule,
    matches: lazy(() => matcherOf(rule.pattern.replace(/^!/, ''))),
  }));
  const sections = [...groupBy(compiled, ({ section }) => section?.toLowerCase()).values()];
  return (path) =>
    unique(
      sections.flatMap((own) => {
        const isExcluded = own.some(
          ({ pattern, matches }) => pattern[0] === '!' && matches()(path),
        );
        return isExcluded ? [] : (own.findLast(({ matches }) => matches()(path))?.owners ?? []);
      }),
    );
}

/** As in `.gitignore`, except that `docs/*` does not reach into folders below. */
function matcherOf(pattern: string): (path: string) => boolean {
  const plain = pattern.replace(/\\(.)/g, '$1').replace(/\/$/, '');
  const glob = plain.includes('/') ? plain.replace(/^\//, '') : `**/${plain}`;
  const globs = pattern.endsWith('/*')
    ? [glob]
    : [pattern.endsWith('/') ? `${glob}/*/**` : `${glob}/**`];
  return untrustedGlobMatcher(glob === '' ? ['**'] : globs.filter(isPlainGlob));
}

function ownersIn(rest: string): string[] {
  const [beforeComment = ''] = rest.split(/\s#/, 1);
  return beforeComment.split(/\s+/).filter((word) => OWNER.test(word));
}
