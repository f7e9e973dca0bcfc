import { groupBy } from '@codegenie/contracts';
import type { Place } from '../model.ts';
import type { MatchedSides } from './matching.ts';

/** A module, or a name that is taken from one, that leads nowhere. */
export interface UnresolvedImport extends Omit<Place, 'from'> {
  /** Whether the file had this import before, when it led somewhere. */
  readonly wasResolved: boolean;
}

/** One that some compared file already had is not new: it is of generated code, say, which git ignores. */
export function newlyUnresolved({
  before,
  after,
  paths,
  matching,
}: MatchedSides): UnresolvedImport[] {
  if (!before.namesIn || !after.namesIn) return [];
  const formerly = groupBy(paths, matching.idNow);
  const known = new Set(
    paths.flatMap((path) => importsIn(before.namesIn?.(path).unresolved).map(({ name }) => name)),
  );
  return paths.flatMap((path) => {
    const loose = importsIn(after.namesIn?.(path).unresolved);
    const old = loose.length > 0 ? (formerly.get(path) ?? []) : [];
    const names = old.flatMap((each) => before.namesIn?.(each) ?? []);
    const imported = new Set(names.flatMap((each) => each.imported));
    const own = new Set(
      names.flatMap((each) => importsIn(each.unresolved).map(({ name }) => name)),
    );
    return loose.flatMap(({ name, line, column }) => {
      const wasResolved = imported.has(name) && !own.has(name);
      return wasResolved || !known.has(name) ? { path, line, column, name, wasResolved } : [];
    });
  });
}

function importsIn<Name extends { readonly kind: string }>(names: readonly Name[] = []): Name[] {
  return names.filter(({ kind }) => kind === 'import');
}
