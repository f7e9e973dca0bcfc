import { groupBy, lazy, memoized } from '@codegenie/contracts';
import { discoverPrograms, libOf, programsOf, readMembers } from '@codegenie/formats/cargo';
import { folderOf } from '@codegenie/formats/paths';
import { isAside } from '@codegenie/formats/place';
import { qualifiedNameIn, symbolId } from '@codegenie/graph';
import { kindNameOf } from '@codegenie/graph/kind-names';
import { offeredBy } from '@codegenie/graph/surface';
import { nearestTo, type OpenExposure } from './exposure.ts';

export const openExposure: OpenExposure = async (graph, source) => {
  const crates = (await readMembers(source)).flatMap(({ manifest: { path, crate } }) =>
    crate ? { path, crate } : [],
  );
  const libs = new Map(
    crates.map(({ path, crate }) => [
      folderOf(path),
      isAside(path) ? undefined : libOf(source, path, crate)?.file,
    ]),
  );
  const offeredIn = memoized((lib: string) => offeredBy(graph, [lib]));
  const namesIn = memoized(
    (lib: string) => new Set([...offeredIn(lib)].map((id) => id.slice(id.lastIndexOf(':') + 1))),
  );
  const bins = lazy(() => {
    const discovered = discoverPrograms(source);
    const targets = crates.flatMap(({ path, crate }) =>
      programsOf(source, path, crate, 'bin', discovered.get(folderOf(path)) ?? []).map(
        ({ file, name }) => ({ file, names: [name, crate.name] }),
      ),
    );
    return groupBy(targets, ({ file }) => file);
  });
  return {
    offers(id, path) {
      const lib = nearestTo(path, libs);
      if (lib === undefined) return false;
      // A macro is exported from the root, and a method may be away from its type.
      const kind = kindNameOf(graph.end(id));
      if (kind === 'macro') return true;
      const [type = ''] = qualifiedNameIn(id, path).split('.');
      return offeredIn(lib).has(id) || (kind === 'method' && namesIn(lib).has(type));
    },
    programAt(id, path) {
      if (id !== symbolId(path, 'main')) return undefined;
      return bins().has(path) ? 'bin' : 'main';
    },
    // `cargo run` takes the name of the program or of its crate.
    commandsAt: (id, path) =>
      id === symbolId(path, 'main') ? (bins().get(path) ?? []).flatMap(({ names }) => names) : [],
  };
};
