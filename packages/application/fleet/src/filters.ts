import { CodegenieError, didYouMean, type PullRequest, type Slug } from '@codegenie/contracts';
import type { Filter } from './config/filter.ts';
import type { Fleet, FleetRepository } from './config/fleet.ts';
import { isSameLogin } from './config/logins.ts';
import { matchesSlug } from './config/slugs.ts';

export type FilterInput = Omit<Filter, 'mergeable_state'> & {
  readonly mergeableState?: string[] | undefined;
  readonly filter?: string | undefined;
};

/** A flag replaces that key of the named filter. */
export function filterOf(input: FilterInput, { settings: { filters } }: Fleet): Filter {
  const { org, repo, base, author, mergeableState: mergeable_state, filter: name } = input;
  if (name !== undefined && !Object.hasOwn(filters, name)) {
    const hint = didYouMean(name, Object.keys(filters));
    throw new CodegenieError('invalid_input', `fleet.yaml has no filter "${name}".${hint}`);
  }
  const flags = Object.entries({ org, repo, base, mergeable_state, author });
  return {
    ...(name !== undefined && filters[name]),
    ...Object.fromEntries(flags.filter(([, values]) => values?.length)),
  };
}

export function selectRepositories(fleet: Fleet, { org, repo }: Filter): FleetRepository[] {
  const fits = (slug: Slug): boolean =>
    anyOf(org, (owner) => matchesSlug(`${owner}/*`, slug)) &&
    anyOf(repo, (glob) => matchesSlug(glob, slug));
  const selected = fleet.repositories.filter(({ slug }) => fits(slug));
  if (selected.length > 0) return selected;
  const slugs = fleet.repositories.map(({ slug }) => slug);
  const hint = repo?.[0] ? didYouMean(repo[0], slugs) : '';
  throw new CodegenieError('not_found', `No repository of repos.txt fits the filter.${hint}`);
}

/** With no author named, only the viewer's own are selected. */
export function isSelected(pullRequest: PullRequest, filter: Filter, viewer: string): boolean {
  const isAuthor = (login: string): boolean =>
    login === '*' || isSameLogin(pullRequest.author?.login, login === '@me' ? viewer : login);
  return (
    authorsOf(filter).some(isAuthor) &&
    anyOf(filter.base, (base) => base === pullRequest.base) &&
    anyOf(filter.mergeable_state, (state) => state.toUpperCase() === pullRequest.mergeState)
  );
}

/** Whether it surely selects all that the other does. */
export function covers(wide: Filter, narrow: Filter): boolean {
  const includes = (all?: readonly string[], some?: readonly string[]): boolean =>
    !all || (some?.every((value) => all.includes(value)) ?? false);
  const keys = ['org', 'repo', 'base', 'mergeable_state'] as const;
  return (
    keys.every((key) => includes(wide[key], narrow[key])) &&
    (authorsOf(wide).includes('*') || includes(authorsOf(wide), authorsOf(narrow)))
  );
}

function authorsOf({ author = ['@me'] }: Filter): string[] {
  return author;
}

function anyOf(values: readonly string[] | undefined, fits: (value: string) => boolean): boolean {
  return values?.some(fits) ?? true;
}
