import { groupBy, lazy } from '@codegenie/contracts';
import { folderOf, nameOf, pathsBelow } from '@codegenie/formats/paths';
import { isTestCode } from '@codegenie/formats/test-names';
import { runsOnImport } from '../link/program.ts';
import type { Graph } from '../view/graph.ts';

/** What each language does when a file is loaded. */
export class Loading {
  readonly #graph: Graph;
  readonly #byFolder = lazy(() => groupBy(this.#graph.paths, folderOf));

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /** Whether importing a file runs code of it. */
  runsCode(path: string): boolean {
    return runsOnImport(this.#graph.rulesOf(path));
  }

  /** Whether a module is a value, which can be passed around and loaded by its name. */
  isValue(path: string): boolean {
    const rules = this.#graph.rulesOf(path);
    return !rules?.declaredAs && !rules?.packages;
  }

  /** Whether a file passes on all that it imports. */
  passesImportsOn(path: string): boolean {
    return nameOf(path).startsWith('__init__.');
  }

  /** The files that never load without this one, though they do not import it. */
  companionsOf(path: string): readonly string[] {
    const graph = this.#graph;
    const rules = graph.rulesOf(path);
    const folder = folderOf(path);
    const isAlike = (other: string): boolean => other !== path && graph.rulesOf(other) === rules;
    if (rules?.packages?.runsOnImport) {
      const mates = this.#byFolder().get(folder) ?? [];
      return mates.filter((other) => isAlike(other) && (isTestCode(other) || !isTestCode(path)));
    }
    const isAround = this.passesImportsOn(path) || nameOf(path) === 'conftest.py';
    return isAround ? pathsBelow(folder, graph.paths).filter(isAlike) : [];
  }
}
