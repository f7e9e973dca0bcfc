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

/** By name, in the order of their sections in `repo-context.yaml`. */
const byName = {
  language_detection: languageDetection,
  workspaces,
  entry_points: entryPoints,
  build,
  tests,
  frameworks,
  dependencies,
  ci,
  deployment,
  ownership,
  documentation,
};

export const builtinProbes: readonly Probe[] = Object.values(byName);

type FactsOf<Given> = Given extends Probe<infer Facts> ? Facts : never;

export type BuiltinFacts = { [Name in keyof typeof byName]: FactsOf<(typeof byName)[Name]> };
