import type { RepoSnapshot } from '@codegenie/contracts';
import { folderOf, foldersUpFrom } from '@codegenie/formats/paths';
import { type Place, placeOf } from '@codegenie/formats/place';
import type { Source } from '@codegenie/formats/source';
import type { Graph } from '@codegenie/graph';

/** What one language's conventions and manifests show to the outside. */
export interface Exposure {
  /** Whether a file, or a symbol that is visible where it is declared, is offered by a library. */
  offers(id: string, path: string): boolean;
  /** Whether a program starts at a file's top-level code or at a function. */
  programAt(id: string, path: string): 'main' | 'bin' | undefined;
  /** The commands that a manifest gives for the program that starts there. */
  commandsAt?(id: string, path: string): readonly string[];
}

export type OpenExposure = (
  graph: Graph,
  source: Source,
  tree: RepoSnapshot,
) => Exposure | Promise<Exposure>;

const NO_PRODUCT: readonly (Place | undefined)[] = ['vendored', 'fixture', 'example', 'benchmark'];

/** For code, as against a manifest: a package of the product may well be named `doc` or `template`. */
export function isApart(path: string): boolean {
  return NO_PRODUCT.includes(placeOf(path));
}

export function nearestTo<Value>(
  path: string,
  byFolder: ReadonlyMap<string, Value>,
): Value | undefined {
  return byFolder.get(foldersUpFrom(folderOf(path)).find((folder) => byFolder.has(folder)) ?? '');
}
