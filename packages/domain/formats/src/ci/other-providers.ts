import { findMarked, globsOf, type Markers } from '../own-files.ts';
import type { CiProvider } from './provider.ts';

const PROVIDERS: Markers = {
  appveyor: ['appveyor.yml', '.appveyor.yml'],
  'aws-codebuild': ['**/buildspec.yml', '**/buildspec.yaml'],
  'azure-pipelines': ['**/{,.}azure-pipelines{,-*,.*}.{yml,yaml}', '.azure-pipelines/*.{yml,yaml}'],
  bitbucket: ['bitbucket-pipelines.yml'],
  buildkite: ['.buildkite/pipeline*.{yml,yaml,json}'],
  cirrus: ['.cirrus.yml', '.cirrus.star'],
  drone: ['.drone.yml', '.drone.star', '.drone.jsonnet'],
  'forgejo-actions': ['.forgejo/workflows/*.{yml,yaml}'],
  'gitea-actions': ['.gitea/workflows/*.{yml,yaml}'],
  'google-cloud-build': ['**/cloudbuild{,-*,.*}.{yml,yaml,json}'],
  jenkins: ['**/Jenkinsfile{,.*,-*,_*}', '**/*.{J,j}enkinsfile'],
  semaphore: ['.semaphore/semaphore.yml'],
  teamcity: ['.teamcity/settings.kts'],
  travis: ['.travis.yml'],
  woodpecker: ['.woodpecker{,/*}.{yml,yaml}'],
};

/** Systems known only by the presence of their file. */
export const otherProviders: CiProvider = {
  files: globsOf(PROVIDERS),
  read: async (source) =>
    findMarked(source, PROVIDERS).map((file) => ({ provider: file.name, source: file.source })),
};
