import type { Runner } from '@codegenie/formats/projects';
import { type FactsBuilder, ImportFlag, type Term } from '@codegenie/graph/facts';

/** A file that a command needs found. Folders and paths are from where its own file's commands run. */
export type Request =
  /** The file that has a runner's tasks. */
  | {
      readonly kind: 'tasks';
      readonly runner: Runner;
      readonly folder: string;
      readonly member?: string | undefined;
    }
  | { readonly kind: 'file'; readonly path: string; readonly isNode?: boolean | undefined }
  /** A Python module. With `isMain`, what `python -m` starts. */
  | {
      readonly kind: 'module';
      readonly name: string;
      readonly folder: string;
      readonly isMain: boolean;
    }
  /** A manifest beside the command, unless one of some other files exists. */
  | { readonly kind: 'manifest'; readonly name: string; readonly unless: readonly string[] };

/** The member by which other files reach a manifest's package. */
export const PACKAGE_MEMBER = '@package';

/** The member by which they reach a command. One file may have the tasks of several runners. */
export function commandMember(runner: Runner, name: string): string {
  return `@${runner} ${name}`;
}

export function termFor(request: Request, facts: FactsBuilder): Term {
  return facts.module(JSON.stringify(request), ImportFlag.tentative);
}

export function requestOf(specifier: string): Request {
  return JSON.parse(specifier);
}
