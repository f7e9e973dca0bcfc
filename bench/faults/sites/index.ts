import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type Language, mainLanguage, sourcesIn } from '../../language.ts';
import { trackedFiles } from '../../repository.ts';
import { dataSites } from './data.ts';
import { rustSites } from './rust.ts';
import type { Site } from './site.ts';
import { typeScriptSites } from './typescript.ts';

const NOT_SHIPPED =
  /(?:^|\/)(?:\.[^/]+|_?examples?|demos?|docs?|website|bench\w*|scripts|vendor)\//;
const TEST_FOLDER = /(?:^|\/)(?:__\w+__|tests?|\w+Tests|e2e|testdata|fixtures?)\//;
const TEST_OR_SET_UP =
  /\.(?:test|spec|config)\.\w+$|_test\.(?:go|py)$|(?:^|\/)(?:test_\w+|conftest|setup|noxfile)\.py$|(?:^|\/)tests?\.rs$/;

/** Found without our parsers, so that the truth owes nothing to our graph. */
export function sitesIn(root: string): Site[] {
  const tracked = trackedFiles(root);
  const language = mainLanguage(tracked);
  const paths = tracked.filter((path) => !NOT_SHIPPED.test(path));
  const product = sourcesIn(language, paths).filter(
    (path) => !TEST_FOLDER.test(path) && !TEST_OR_SET_UP.test(path),
  );
  return [...codeSites(root, language, product), ...dataSites(root, paths)];
}

function codeSites(root: string, language: Language, paths: readonly string[]): Site[] {
  const ask = (program: string, ...args: string[]): Site[] => {
    const options = { input: JSON.stringify(paths), encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
    return JSON.parse(execFileSync(program, [...args, root], options));
  };
  switch (language) {
    case 'TypeScript':
    case 'JavaScript':
      return paths.flatMap((path) => typeScriptSites(root, path));
    case 'Python':
      return ask('python3', script('python_sites.py'));
    case 'Go':
      return ask('go', 'run', script('go_sites.go'));
    // In these two nothing is deleted, since no test would build.
    case 'Rust':
      return paths.flatMap((path) => rustSites(root, path));
    case 'Java':
      return ask('java', script('JavaSites.java'));
  }
}

function script(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
