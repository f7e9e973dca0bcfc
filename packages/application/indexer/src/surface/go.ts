import { symbolId } from '@codegenie/graph';
import { labelOf } from '@codegenie/graph/surface';
import { isApart, type OpenExposure } from './exposure.ts';

const HIDDEN = /(?:^|\/)(?:internal\/|[_.])/;

export const openExposure: OpenExposure = (graph) => {
  const isProgram = (path: string): boolean => /^main(?: |$)/.test(labelOf(graph, path));
  return {
    // A method is a symbol of its own file, where its type is declared in another.
    offers: (id, path) =>
      !HIDDEN.test(path) &&
      !isApart(path) &&
      !isProgram(path) &&
      (id === path || /^::\p{Lu}/u.test(id.slice(path.length))),
    programAt: (id, path) =>
      id === symbolId(path, 'main') && isProgram(path) ? 'main' : undefined,
  };
};
