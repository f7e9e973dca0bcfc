import { nameOf } from '@codegenie/formats/paths';
import type { Case } from '../suite.ts';

const SOURCE_SET = /^(?:(.*?)\/)??src\/([\w-]+)\/(?:java\d*|kotlin|groovy|scala)\/(.*)$/s;

export interface TestClass {
  /** With its package, if the file lies where that is spelled by the folders. */
  readonly name: string;
  readonly sourceSet: string | undefined;
  /** The folder that has its `src`. */
  readonly home: string | undefined;
}

export function classOf(path: string): TestClass {
  const [match, home = '.', sourceSet, rest = nameOf(path)] = SOURCE_SET.exec(path) ?? [];
  return { name: rest.replace(/\.\w+$/, '').replaceAll('/', '.'), sourceSet, home: match && home };
}

/** The binary name of the class that has a case, such as `a.Outer$Inner`. */
export function ownerOf(path: string, { within }: Case): string {
  const { name } = classOf(path);
  return within.length > 0 ? name.slice(0, name.lastIndexOf('.') + 1) + within.join('$') : name;
}
