import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '@codegenie/formats/source';

/**
 * Gives a maker of repositories: empty files by path, then files with content. Each checks the
 * answers for the imports of one file, and lists the files that the rules have read.
 */
export function repositoriesOf(openModules, mayRead) {
  return async (paths, contents = {}) => {
    const empty = Object.fromEntries(paths.split(/\s+/).map((path) => [path, '']));
    const snapshot = memorySnapshot({ ...empty, ...contents });
    const read = [];
    const readText = (path) => {
      read.push(path);
      return snapshot.readText(path);
    };
    const source = openSource({ ...snapshot, readText });
    const resolve = await openModules(source);
    expect(read.filter((path) => !mayRead(path))).toEqual([]);
    const check = (from, expected) => {
      const answers = Object.keys(expected).map((specifier) => {
        const found = resolve({ specifier, isRequire: false }, from);
        return [specifier, found.path ?? found.paths ?? found.id ?? found.kind];
      });
      expect(Object.fromEntries(answers)).toEqual(expected);
    };
    return { check, read, warnings: source.warnings() };
  };
}
