import type { Source } from '../source.ts';
import { circleci } from './circleci.ts';
import { githubActions } from './github-actions.ts';
import { gitlab } from './gitlab.ts';
import { otherProviders } from './other-providers.ts';
import type { CiProvider, Pipeline } from './provider.ts';

export type { Job, Pipeline } from './provider.ts';

const providers: readonly CiProvider[] = [gitlab, circleci, githubActions, otherProviders];

export const ciFiles: readonly string[] = providers.flatMap(({ files }) => files);

/** Those that check a change come first, and among equals those with the most jobs. */
export async function readPipelines(source: Source): Promise<Pipeline[]> {
  const pipelines = await Promise.all(
    providers.map((provider) => source.guard(provider.files[0] ?? '', () => provider.read(source))),
  );
  return pipelines
    .flatMap((found) => found ?? [])
    .sort(
      (a, b) =>
        rankOf(a) - rankOf(b) ||
        Number(isNamedAsCheck(b)) - Number(isNamedAsCheck(a)) ||
        sizeOf(b) - sizeOf(a),
    );
}

function rankOf({ triggers, jobs }: Pipeline): number {
  if (!triggers) return jobs ? 0 : 3;
  const [onPullRequest, onPush] = ['pull_request', 'push'].map((on) => triggers.includes(on));
  if (onPullRequest) return onPush ? 0 : 1;
  return onPush ? 2 : 4;
}

function isNamedAsCheck({ source }: Pipeline): boolean {
  return /\b(?:ci|tests?|build|checks?|main|pr)\.\w+$/i.test(source);
}

function sizeOf({ jobs }: Pipeline): number {
  return jobs?.length ?? 0;
}
