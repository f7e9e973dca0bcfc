import { childOf } from '@codegenie/formats/paths';
import { isInForeignFolder, placeOf } from '@codegenie/formats/place';
import { isTestSet } from '@codegenie/formats/test-names';

/* https://docs.gradle.org/current/userguide/building_java_projects.html#sec:java_source_sets */

/** Code that is compiled together. There is one object for each. */
export interface SourceSet {
  readonly module: string;
  readonly name: string;
  readonly isTest: boolean;
  /** Whether it is meant for other modules too, as product code and test fixtures are. */
  readonly isShared: boolean;
  /** Code sees other modules only as far from the product as it is itself. */
  readonly remoteness: number;
}

const Remoteness = { product: 0, aside: 1, input: 2 } as const;

/** They see what tests see. */
const BENCHMARKS = /(?:^|\/)(?:jmh|benchmarks?)(?:\/|$)/;

/** Resources, and whole projects that lie inside a source set of tests. */
const TEST_INPUT = /(?:^|\/)src\/(?:[^/]+\/resources(?:\/|$)|(?:it|test|[a-z]+Test)\/.+\/main$)/;

export function sourceSetOf(module: string, name: string): SourceSet {
  const isTest = isTestSet(name) || BENCHMARKS.test(name);
  const remoteness = Math.max(remotenessOf(module, name), isTest ? Remoteness.aside : 0);
  const isShared = remoteness < Remoteness.input && (!isTest || name.startsWith('testFixtures'));
  return { module, name, isTest, isShared, remoteness };
}

export function maySee(from: SourceSet, to: SourceSet): boolean {
  return (from.isTest || !to.isTest) && from.remoteness >= to.remoteness;
}

/** Which of a module's source sets comes first on a class path. */
export function precedenceOf({ name, isTest, isShared }: SourceSet): number {
  if (isTest) return isShared ? 1 : 4;
  return name === 'main' ? 2 : 3;
}

function remotenessOf(module: string, name: string): number {
  if (TEST_INPUT.test(childOf(module, name))) return Remoteness.input;
  const manifest = childOf(module, 'pom.xml');
  const place = placeOf(manifest);
  // A module called `templates` is more often part of the product than a pattern for others.
  if (place === undefined || place === 'vendored' || place === 'template')
    return Remoteness.product;
  return isInForeignFolder(manifest) ? Remoteness.input : Remoteness.aside;
}
