import type { Probe } from '@codegenie/contracts';
import { build } from './build/index.ts';
import { ci } from './ci/index.ts';
import { dependencies } from './dependencies/index.ts';
import { deployment } from './deployment/index.ts';
import { documentation } from './documentation/index.ts';
import { entryPoints } from './entry-points/index.ts';
import { frameworks } from './frameworks/index.ts';
import { languageDetection } from './languages/index.ts';
import { ownership } from './ownership/index.ts';
import { tests } from './tests/index.ts';
import { workspaces } from './workspaces/index.ts';

/** In the order of their sections in `repo-context.yaml`. */
export const builtinProbes: readonly Probe[] = [
  languageDetection,
  workspaces,
  entryPoints,
  build,
  tests,
  frameworks,
  dependencies,
  ci,
  deployment,
  ownership,
  documentation,
];
