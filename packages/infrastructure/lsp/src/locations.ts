import { join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { memoized } from '@codegenie/contracts';
import type { Definition, Inquiry, Spot } from '@codegenie/graph/servers';
import { Document, type Range } from './document.ts';
import type { Profile } from './profile.ts';

export interface Location {
  readonly uri: string;
  readonly range: Range;
}

export interface Locations {
  uriOf(path: string): string;
  /** Undefined for what is no readable file of the repository. */
  read(path: string): Promise<Document | undefined>;
  definitionAt(location: Location): Promise<Definition>;
}

/** The repository's files, as one server names them. */
export function locationsIn(
  root: string,
  profile: Profile,
  readText: Inquiry<Spot>['readText'],
): Locations {
  const read = memoized(async (path: string) => {
    const text = await readText(path);
    return text === undefined ? undefined : new Document(text, profile.lineBreak);
  });
  return {
    uriOf: (path) => pathToFileURL(join(root, path)).href,
    read,
    async definitionAt({ uri, range }) {
      // Servers differ in what they escape, so only paths can be compared.
      const file = pathAt(uri);
      if (file === undefined) return {};
      const path = withSlashes(relative(root, file));
      const document = await read(path);
      if (document) return { path, ...document.nameIn(range) };
      // The root's own path may look like a package's, and says nothing of the files below it.
      const telling = path.startsWith('../') ? withSlashes(file) : `/${path}`;
      return { external: profile.packageAt(telling) };
    },
  };
}

export function isLocation(value: unknown): value is Location {
  const { uri, range } = (value ?? {}) as Partial<Location>;
  const numbers = [range?.start, range?.end].flatMap((end) => [end?.line, end?.character]);
  return typeof uri === 'string' && numbers.every(Number.isInteger);
}

function pathAt(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
