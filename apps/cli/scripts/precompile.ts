import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { bytecodeFolderIn, scriptOf } from '../src/launch/chunks.ts';
import { tuneEngine } from '../src/launch/tune-engine.ts';

/* Writes the bytecode of each chunk, under the flags that a command runs with. */

const bundle = join(import.meta.dirname, '../dist');
const folder = bytecodeFolderIn(bundle);

tuneEngine();
mkdirSync(folder, { recursive: true });
for (const name of readdirSync(bundle).filter((each) => each.endsWith('.cjs'))) {
  // Otherwise a function has no bytecode until it is first called.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(join(bundle, name));
  setFlagsFromString('--lazy');
  writeFileSync(join(folder, name), script.createCachedData());
}
