import type { FileIndex } from '../files/file-index.ts';
import type { Given } from '../goal/given.ts';
import { fileAt, type Hit, type Signal, signalOf } from './signal.ts';

/* Judgments. */
const IN_FOLDER = 1;
const NEIGHBOUR = 0.25;
const MAX_USERS = 30;

/** The files in the folders that were given, and those that use a given file or are used by one. */
export function nearGiven({ files, inFolders }: Given, index: FileIndex): Signal {
  const { graph } = index;
  const hitsOf = (ids: readonly string[], reason: string): Hit[] =>
    ids.flatMap((id) => {
      const passage = index.passageOf(id);
      return passage === undefined || files.has(index.entryAt(passage))
        ? []
        : { passage, strength: NEIGHBOUR, reason };
    });
  const around = [...files].flatMap(([entry, named]) => {
    const path = index.pathOf(entry);
    const view = graph.locate(path)?.view;
    const ids = named.length > 0 ? named.map(({ id }) => id) : graph.topLevelOf(path);
    const isMeant = (user: number): boolean =>
      named.length === 0 || ids.some((id) => `${view?.symbols.idOf(user)}.`.startsWith(`${id}.`));
    const users = ids.flatMap((id) =>
      graph
        .usagesOf(id)
        .flatMap(({ kind, from }) => (kind === 'name' || kind === 'export' ? [] : from))
        .slice(0, MAX_USERS),
    );
    return [
      ...hitsOf(view?.usages().used(isMeant) ?? [], `${path} uses it`),
      ...hitsOf(users, `it uses ${path}`),
    ];
  });
  const inside = Array.from(inFolders, (entry) => ({
    passage: fileAt(entry, index),
    strength: IN_FOLDER,
    reason: 'its folder was given',
  }));
  return signalOf([...inside, ...around], index);
}
