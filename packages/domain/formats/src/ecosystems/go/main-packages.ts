import { groupBy } from '@codegenie/contracts';
import { commandLine } from '../../command.ts';
import { folderOf, nameOf, relativePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { EntryPointFinder } from '../ecosystem.ts';
import type { EntryPoint, Package } from '../package.ts';
import { goProgram } from './go-work.ts';

/** Judgments: enough for a licence and a short package comment, and for any hand-written file. */
const HEADER_BYTES = 4096;
const FILE_BYTES = 1_000_000;

/** What `go build` passes over: https://pkg.go.dev/cmd/go#hdr-Package_lists_and_patterns */
const NOT_BUILT = /(?:^|\/)(?:testdata|vendor)\/|(?:^|\/)[._][^/]*$|_test\.go$/;

interface Header {
  readonly path: string;
  readonly packageName: string;
  /** The expression of its `//go:build` line. */
  readonly constraint: string | undefined;
}

export const mainPackages: EntryPointFinder = {
  files: ['**/*.go', '**/go.work'],
  async find(source, pkg, files) {
    const built = files.filter(
      (path) => path.endsWith('.go') && !NOT_BUILT.test(relativePath(pkg.path, path)),
    );
    const entryPoints: EntryPoint[] = [];
    for (const siblings of groupBy(built, folderOf).values()) {
      const main = await findMain(source, siblings);
      if (main) entryPoints.push(toEntryPoint(source, pkg, main));
    }
    return entryPoints;
  },
};

/** A folder holds one package, so the start of one file rules out most folders. */
async function findMain(source: Source, siblings: readonly string[]): Promise<Header | undefined> {
  const isLikely = (path: string): number => Number(nameOf(path) === 'main.go');
  let constrained: Header | undefined;
  for (const path of siblings.toSorted((a, b) => isLikely(b) - isLikely(a))) {
    const header = await readHeader(source, path);
    if (header && header.packageName !== 'main' && !header.constraint) return undefined;
    if (!header || !(await isProgram(source, header))) continue;
    if (!header.constraint) return header;
    constrained ??= header;
  }
  return constrained;
}

async function isProgram(source: Source, header: Header): Promise<boolean> {
  const { path, packageName, constraint = '' } = header;
  if (packageName !== 'main' || /(?<![!\w])ignore\b/.test(constraint)) return false;
  return /^func main ?\(\)/m.test(await source.peek(path, FILE_BYTES));
}

async function readHeader(source: Source, path: string): Promise<Header | undefined> {
  return (
    parseHeader(await source.peek(path, HEADER_BYTES), path) ??
    parseHeader(await source.peek(path, FILE_BYTES), path)
  );
}

/** Only comments may come before the package clause. */
function parseHeader(text: string, path: string): Header | undefined {
  let constraint: string | undefined;
  const parts =
    /\s+|\/\/(?:go:build| ?\+build) (.*)|\/\/.*|\/\*[\s\S]*?\*\/|package\s+([^\s;/]+)[\s;/]/gy;
  for (const [, expression, packageName] of text.matchAll(parts)) {
    constraint ??= expression;
    if (packageName) return { path, packageName, constraint };
  }
  return undefined;
}

function toEntryPoint(source: Source, pkg: Package, { path, constraint }: Header): EntryPoint {
  const folder = relativePath(pkg.path, folderOf(path));
  const importPath = folder === '.' ? (pkg.name ?? '') : `${pkg.name}/${folder}`;
  const run = commandLine('run', folder === '.' ? '.' : `./${folder}`);
  return {
    kind: 'main',
    // The name that `go install` gives it, which leaves out a major version.
    name: nameOf(importPath.replace(/\/v(?:[2-9]|[1-9]\d+)$/, '')),
    target: path,
    // A program with a build constraint runs only on some systems, or with some tags.
    command: constraint ? undefined : `${goProgram(source, pkg.path, pkg.workspace)} ${run}`,
    source: path,
  };
}
