import type { Tool } from '../ecosystems/package.ts';
import { ownFiles } from '../own-files.ts';
import { nameOf } from '../paths.ts';
import type { Parser, Source } from '../source.ts';
import { at, entries, list, texts } from '../syntax/fields.ts';
import { parseToml } from '../syntax/toml.ts';
import { inAnyFolder } from './includes.ts';
import { miseConfigs } from './mise.ts';

type Pin = readonly [tool: string, versions: readonly string[]];

const FORMATS = new Map<string, Parser<Pin[]>>([
  ['.nvmrc', versionsOf('node')],
  ['.node-version', versionsOf('node')],
  ['.bun-version', versionsOf('bun')],
  ['.python-version', versionsOf('python')],
  ['.ruby-version', versionsOf('ruby')],
  ['.java-version', versionsOf('java')],
  ['.go-version', versionsOf('go')],
  ['runtime.txt', (content) => linesOf(content).map((line) => pinOf(line.split(/(?<=^\w+)-/)))],
  ['rust-toolchain', parseRustToolchain],
  ['rust-toolchain.toml', parseRustToolchain],
  ['.tool-versions', (content) => linesOf(content).map((line) => pinOf(line.split(/\s+/)))],
  ['.sdkmanrc', (content) => linesOf(content).map((line) => pinOf(line.split('=')))],
]);

/** Version managers also pin linters and other programs, which are not runtimes. */
const RUNTIMES = new Set([
  ...['node', 'bun', 'deno', 'python', 'ruby', 'go', 'rust', 'java', 'kotlin', 'scala', 'groovy'],
  ...['clojure', 'dotnet', 'php', 'perl', 'lua', 'erlang', 'elixir', 'swift', 'zig', 'dart'],
  ...['flutter', 'julia', 'r', 'haskell', 'ocaml', 'crystal', 'nim', 'gleam'],
]);

const SYNONYMS = new Map([
  ['nodejs', 'node'],
  ['golang', 'go'],
  ['dotnet-core', 'dotnet'],
]);

export const runtimeFiles: readonly string[] = [
  ...inAnyFolder([...FORMATS.keys()]),
  ...miseConfigs,
];

/** The runtimes that version managers' files pin, with each version as written. */
export async function readRuntimeVersions(source: Source): Promise<Tool[]> {
  const files = await source.readAll(ownFiles(source, runtimeFiles), async (content, path) => {
    const pins = await (FORMATS.get(nameOf(path)) ?? parseMise)(content, path);
    return pins.flatMap(([tool, versions]) => {
      const name = SYNONYMS.get(tool) ?? tool.replace(/^core:/, '');
      return RUNTIMES.has(name) ? versions.map((version) => ({ name, version, source: path })) : [];
    });
  });
  return files.flat();
}

/** One version a line. nvm also allows `key=value` settings among them. */
function versionsOf(runtime: string): Parser<Pin[]> {
  return (content) => [[runtime, linesOf(content).filter((line) => !/^\w+ *=/.test(line))]];
}

/** The file without an extension may be TOML, or only the channel's name. */
async function parseRustToolchain(content: string): Promise<Pin[]> {
  if (!/[=[]/.test(content)) return [['rust', linesOf(content)]];
  return [['rust', texts(at(await parseToml(content), 'toolchain', 'channel'))]];
}

async function parseMise(content: string): Promise<Pin[]> {
  return entries(at(await parseToml(content), 'tools')).map(([tool, versions]) => [
    tool,
    list(versions).flatMap((version) => texts(at(version, 'version') ?? version)),
  ]);
}

function pinOf(words: readonly string[]): Pin {
  const [tool = '', ...versions] = words.map((word) => word.trim());
  return [tool, texts(versions)];
}

function linesOf(content: string): string[] {
  return texts(content.split('\n').map((line) => line.replace(/#.*/s, '').trim()));
}
