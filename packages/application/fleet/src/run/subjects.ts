import type {
  Clone,
  Listing,
  PullRequest,
  PullRequestDetail,
  RemoteRepository,
} from '@codegenie/contracts';
import type { FleetRepository } from '../config/fleet.ts';
import type { People } from '../people/people.ts';
import type { Run } from './run.ts';

/* What is known at each depth of a run. Checks and actions are asked about these. */

export interface RunSubject {
  readonly run: Run;
}

export interface RepositorySubject extends RunSubject, FleetRepository {
  readonly listing: Listing;
  readonly clone: Clone | undefined;
}

export interface PullRequestSubject extends RepositorySubject {
  readonly remote: RemoteRepository;
  readonly people: People;
  readonly pullRequest: PullRequest;
}

export interface FreshSubject extends PullRequestSubject {
  readonly pullRequest: PullRequestDetail;
}
