import type { PackageJson } from '@codegenie/formats/javascript';
import type { Source } from '@codegenie/formats/source';
import { isNamedAsTest } from '@codegenie/formats/test-names';
import type { Words } from '../suite.ts';

/** One start of a runner, as a package's script has it or as it would be with no script. */
export interface Launch {
  readonly runner: string;
  readonly folder: string;
  readonly variables: Words;
  /** What starts the runner: a program that is installed with the package, or `node`. */
  readonly program: Words;
  readonly args: Words;
  /** The name of the script, if there is one. */
  readonly script?: string;
  /** That of the script which leads to it, and may give it variables and arguments. */
  readonly entry?: string;
}

/** What a runner would do with a launch. Its words follow the program, and its paths are from the folder. */
export interface Plan {
  /** Whether the launch as it is written would run a file. */
  covers(path: string): boolean;
  /** Whether it could run a file that it is given. */
  canLoad(path: string): boolean;
  readonly whole: Words | undefined;
  readonly some: ((paths: readonly string[]) => Words) | undefined;
  readonly runsAlone?: (path: string) => boolean;
  /** `pattern` is a regular expression for the end of a test's name. */
  readonly named: ((path: string, pattern: string) => Words) | undefined;
}

export interface Runner {
  readonly name: string;
  /** The files by which a folder shows that it uses the runner. */
  readonly configs: readonly string[];
  /** Undefined if the runner would not start. */
  plan(
    launch: Launch,
    source: Source,
    manifest: PackageJson | undefined,
  ): Plan | Promise<Plan | undefined>;
}

export const GLOB = /[*?[\]{}()]/;

/** Only a checker runs these. */
const OF_TYPES = /[.-]test-d\.\w+$/;

export function withExtensions(stem: string, extensions: string): string[] {
  return extensions.split(' ').map((extension) => `${stem}.${extension}`);
}

/** For a runner that takes each operand as a part of a path. A pattern is judged by its start. */
export function filtersCover(operands: Words): (path: string) => boolean {
  const parts = operands.map((operand) => operand.replace(/^\.\/?|^\^|[*?[{(|$\\].*/gs, ''));
  return (path) => parts.length === 0 || parts.some((part) => `/${path}`.includes(part));
}

/** jest and vitest pass over a file that their configuration leaves out, and fail if none remains. */
export function leniencyFor(paths: Words): Words {
  return paths.some(
    (path) => !OF_TYPES.test(path) && (isNamedAsTest(path) || path.includes('__tests__/')),
  )
    ? []
    : ['--passWithNoTests'];
}

/** Node needs help with TypeScript and JSX, or did until lately. */
export function needsLoader(path: string): boolean {
  return /\.(?:[cm]?ts|[jt]sx)$/.test(path);
}

export function namesLoader({ program, args, variables }: Launch): boolean {
  return [...program, ...args, ...variables].some((word) =>
    /^(?:tsx|ts-mocha|-r)$|--(?:require|import|(?:experimental-)?loader|experimental-\w+-types)\b/.test(
      word,
    ),
  );
}
