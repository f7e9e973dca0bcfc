import { readFileSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sourcesIn } from '../language.ts';
import { trackedFiles } from '../repository.ts';
import { type Link, type Range, startRustAnalyzer } from './rust-analyzer.ts';
import { type CallSite, callSites } from './rust-call-sites.ts';
import { rustProject } from './rust-project.ts';
import type { Truth } from './truth.ts';

/*
 * tsx rust-oracle.ts <repository>
 * Prints the calls that rust-analyzer's "go to definition" follows, as a `Truth`. It needs
 * `rust-analyzer`, `cargo` and `rustc` on the path, and the source of `std`.
 */

interface Definition {
  readonly path: string;
  readonly name: string;
}

/** From these, rust-analyzer skips the method of `std` for the `from` or `fmt` that it calls. */
const FORWARDED = new Set(['into', 'try_into', 'parse', 'to_string']);

const root = realpathSync(process.argv[2] ?? '.');
const server = await startRustAnalyzer(root, rustProject(root));
const linesByFile = new Map<string, string[]>();
const calls = new Set<string>();
const open = new Set<string>();

const files = await analysedFiles();
for (const from of files) {
  const sites = callSites(readFileSync(join(root, from), 'utf8'));
  await Promise.all(sites.map((site) => record(from, site)));
}
await server.stop();
const truth: Truth = {
  files: [...files],
  calls: [...calls].sort().map((row) => JSON.parse(row)),
  open: [...open].sort().map((row) => JSON.parse(row)),
};
console.log(JSON.stringify(truth));

async function analysedFiles(): Promise<Set<string>> {
  const analysed = new Set<string>();
  for (const path of sourcesIn('Rust', trackedFiles(root))) {
    if (await server.isInCrate(join(root, path))) analysed.add(path);
  }
  return analysed;
}

async function record(from: string, site: CallSite): Promise<void> {
  const links = await server.definitions(join(root, from), site.position);
  const found = (await Promise.all(links.map(functionAt))).filter((each) => each !== undefined);
  const [target] = found;
  // A macro can use its argument in several places, with a different target in each.
  if (!target || found.some(({ path }) => path !== target.path)) {
    open.add(JSON.stringify([from, site.name]));
  } else if (FORWARDED.has(site.name) && target.name !== site.name) {
    open.add(JSON.stringify([from, target.name]));
  } else if (files.has(target.path)) {
    calls.add(JSON.stringify([from, target.path, target.name]));
  }
}

/** The function with a body that the link leads to, if it leads to one. */
async function functionAt(link: Link): Promise<Definition | undefined> {
  const file = fileURLToPath(link.targetUri);
  const name = textIn(file, link.targetSelectionRange).replace(/^r#/, '');
  if (!/^\w+$/.test(name)) return undefined;

  const declares = new RegExp(`\\bfn\\s+(?:r#)?${name}\\b`);
  const item = textIn(file, link.targetRange);
  const isFunction = declares.test(item)
    ? !item.endsWith(';')
    : // A macro may have made a function of the name that it was given.
      declares.test(await server.declaration(file, link.targetSelectionRange.start));
  return isFunction ? { path: relative(root, file), name } : undefined;
}

function textIn(file: string, { start, end }: Range): string {
  const lines = linesByFile.get(file) ?? readFileSync(file, 'utf8').split('\n');
  linesByFile.set(file, lines);
  return [...lines.slice(start.line, end.line), lines[end.line]?.slice(0, end.character)]
    .join('\n')
    .slice(start.character);
}
