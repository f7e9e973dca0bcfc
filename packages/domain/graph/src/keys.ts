/*
 * A key stands for something that linking can look at, such as a declaration or the absence of one.
 * Two things may share a key, which only costs some needless work.
 */

export type Key = number;

/** Small enough for the engine to keep unboxed. */
const KEY_MASK = 0x3fffffff;

/** The key of a name within something else: FNV-1a, started from that thing's key. */
export function keyIn(outer: Key, name: string): Key {
  let hash = Math.imul(outer ^ 0x811c9dc5, 0x85ebca6b);
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) & KEY_MASK;
}

/** Of a path, an id or a name by itself. A path's stands for its module, and for its existence. */
export function keyOf(text: string): Key {
  return keyIn(0, text);
}

/** Stands for whether any module at all has a member of this name. */
export function wildcardKeyOf(name: string): Key {
  return keyIn(1, name);
}

/** Stands for which files of a folder have a member of this name. */
export function packageKeyOf(folder: string, name: string): Key {
  return keyIn(keyIn(5, folder), name);
}

/** Stands for what is published under this name. */
export function publishedKeyOf(name: string): Key {
  return keyIn(6, name);
}
