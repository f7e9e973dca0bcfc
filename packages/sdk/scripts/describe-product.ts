import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createHasher } from '@codegenie/hashing';
import manifest from '../package.json' with { type: 'json' };

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const NOT_SOURCE = /^(?:\.|node_modules$|dist$)|\.(?:test|generated)\./;

/** The version, and a hash of the code and libraries that decide what a probe reports. */
export async function describeProduct(): Promise<{ version: string; build: string }> {
  const files = [join(ROOT, 'pnpm-lock.yaml'), ...sourcesIn(join(ROOT, 'packages')).sort()];
  const hash = (await createHasher()).contentOfAll(files.map((file) => readFileSync(file, 'utf8')));
  return { version: manifest.version, build: hash.slice(0, 16) };
}

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesIn(path) : [path];
    });
}
