import { readFileSync } from 'node:fs';

const [, ...parts] = readFileSync(new URL('samples.txt', import.meta.url), 'utf8').split(
  /^==> (.+) <==\n/m,
);

/** A small file of each format, by path. */
export const SAMPLES = Object.fromEntries(
  parts.flatMap((path, at) => (at % 2 === 0 ? [[path, parts[at + 1]]] : [])),
);
