import { nameOf } from '@codegenie/formats/paths';
import type { FileIndex } from '../files/file-index.ts';
import { asFileName } from '../files/names.ts';
import type { Goal } from '../goal/goal.ts';
import type { NamedPlace } from '../goal/places.ts';
import { Field } from '../postings/model.ts';
import { spellingOf } from '../words/terms.ts';
import { fileAt, type Hit } from './signal.ts';

/** A judgment: what a frame is worth beside the one that it called. */
const OUTER_FRAME = 0.75;

/** The files of a stack trace, the nearest to the failure first. Frames of other packages do not count. */
export function framesOf({ places }: Goal, index: FileIndex): Hit[] {
  const seen = new Set<number>();
  return places.flatMap((place) => {
    const entries = place.frame ? filesMeantBy(place.path, index) : [];
    const strength = OUTER_FRAME ** seen.size / entries.length;
    return entries.flatMap((entry) => {
      const passage = passageAt(entry, place, index);
      const reason = `it is in the stack trace${place.frame?.name ? `, with ${place.frame.name}` : ''}`;
      if (seen.has(passage)) return [];
      seen.add(passage);
      return { passage, strength, reason };
    });
  });
}

/** The files that a goal names by their paths, or as modules. */
export function mentionsOf({ places, names }: Goal, index: FileIndex): Hit[] {
  const written = new Map(places.flatMap((place) => (place.frame ? [] : [[place.path, place]])));
  const ofPaths = [...written.values()].flatMap((place) =>
    filesMeantBy(place.path, index).map((entry, _, { length }) => ({
      passage: passageAt(entry, place, index),
      strength: 1 / length,
      reason: 'the goal names it',
    })),
  );
  const ofModules = names.flatMap(({ name, owner, likeness }) => {
    const end = `/${owner}/${name}`;
    const entries = owner ? index.filesWith(Field.exact, spellingOf(name)) : [];
    return entries
      .filter((entry) => `/${index.pathOf(entry).replace(/\.\w+$/, '')}`.endsWith(end))
      .map((entry, _, { length }) => ({
        passage: fileAt(entry, index),
        strength: likeness / length,
        reason: `the goal names its module, ${owner}.${name}`,
      }));
  });
  return [...ofPaths, ...ofModules];
}

/** Those that share the most of its end. A bare name fits a path only if one of the two has no more. */
function filesMeantBy(written: string, index: FileIndex): number[] {
  const names = written.split('/').filter(Boolean).reverse();
  const fits = index.filesWith(Field.exact, asFileName(nameOf(written))).map((entry) => {
    const own = index.pathOf(entry).split('/').reverse();
    const differs = own.findIndex((name, at) => name !== names[at]);
    const shared = differs === -1 ? own.length : differs;
    return {
      entry,
      shared: shared > 1 || shared === Math.min(own.length, names.length) ? shared : 0,
    };
  });
  const most = fits.reduce((best, { shared }) => Math.max(best, shared), 1);
  return fits.flatMap(({ entry, shared }) => (shared === most ? entry : []));
}

/** Lines may have moved since a trace was printed, so a function's name is believed first. */
function passageAt(entry: number, { line = 0, frame }: NamedPlace, index: FileIndex): number {
  const path = index.pathOf(entry);
  const [named] = (frame?.name ? index.graph.symbolsIn(path) : [])
    .filter(({ name }) => name === frame?.name)
    .sort((a, b) => Math.abs((a.line ?? 0) - line) - Math.abs((b.line ?? 0) - line));
  const id = named?.id ?? (line > 0 ? index.graph.idAt(path, line) : path);
  return index.passageOf(id) ?? fileAt(entry, index);
}
