import { lazy } from '@codegenie/contracts';
import type { Key } from '@codegenie/graph';

/** Where some keys stand among all, in rising order. */
export type PlaceFinder = (wanted: readonly Key[]) => number[];

/** A table costs about as much as this many passes, which is more than most questions take. */
const PASSES = 8;
const SIEVE = 1 << 18;

/** Passes over all the keys at first. A walk, which asks thousands of times, then gets a hash table. */
export function placeFinder(keys: Int32Array): PlaceFinder {
  const table = lazy(() => tableOf(keys));
  let passes = 0;
  return (wanted) => {
    if (++passes > PASSES) return table()(wanted);
    return wanted.length === 1 ? placesOfOne(keys, wanted[0] as Key) : placesOfMany(keys, wanted);
  };
}

function placesOfOne(keys: Int32Array, key: Key): number[] {
  const places = [];
  for (let at = keys.indexOf(key); at !== -1; at = keys.indexOf(key, at + 1)) places.push(at);
  return places;
}

/** A sieve spares nearly all of the millions of lookups in a set. */
function placesOfMany(keys: Int32Array, wanted: readonly Key[]): number[] {
  const set = new Set(wanted);
  const sieve = new Uint8Array(SIEVE);
  for (const key of wanted) sieve[key & (SIEVE - 1)] = 1;
  const places = [];
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as Key;
    if (sieve[key & (SIEVE - 1)] && set.has(key)) places.push(at);
  }
  return places;
}

/** Each bucket is a chain of places. They are held plus one, so that 0 ends it. */
function tableOf(keys: Int32Array): PlaceFinder {
  const mask = 0x7fffffff >>> Math.clz32(keys.length | 1);
  const first = new Int32Array(mask + 1);
  const next = new Int32Array(keys.length);
  for (let at = keys.length - 1; at >= 0; at--) {
    const bucket = (keys[at] as Key) & mask;
    next[at] = first[bucket] as number;
    first[bucket] = at + 1;
  }
  return (wanted) => {
    const places = [];
    for (const key of wanted.length > 1 ? new Set(wanted) : wanted)
      for (let link = first[key & mask]; link; link = next[link - 1])
        if (keys[link - 1] === key) places.push(link - 1);
    return wanted.length > 1 ? places.sort((a, b) => a - b) : places;
  };
}
