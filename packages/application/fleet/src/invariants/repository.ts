import { MUTATING, ON_GITHUB } from '../commands.ts';
import { matchesSlug } from '../config/slugs.ts';
import { type Invariant, PASS, skip } from './invariant.ts';

export const reachable: Invariant = {
  name: 'github.reachable',
  scope: 'repository',
  passesWhen: 'GitHub lists the repository',
  commands: ON_GITHUB,
  isFixed: true,
  check: ({ listing }) => ('failure' in listing ? skip(listing.failure) : PASS),
};

export const notArchived: Invariant = {
  name: 'github.not_archived',
  scope: 'repository',
  passesWhen: 'the repository is not archived',
  commands: ON_GITHUB,
  check: ({ listing }) =>
    'repository' in listing && listing.repository.isArchived
      ? skip('it is archived; take it out of repos.txt')
      : PASS,
};

export const notInDenyList: Invariant = {
  name: 'repo.not_in_deny_list',
  scope: 'repository',
  passesWhen: 'deny_list does not name the repository',
  commands: MUTATING,
  isFixed: true,
  check({ run, slug, listing }) {
    // They differ once a repository has been renamed.
    const slugs = [slug, 'repository' in listing ? listing.repository.slug : slug];
    const glob = run.fleet.settings.deny_list.find((each) =>
      slugs.some((name) => matchesSlug(each, name)),
    );
    return glob ? skip(`deny_list has ${glob}`) : PASS;
  },
};
