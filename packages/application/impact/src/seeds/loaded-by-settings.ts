import { parsePackageJson } from '@codegenie/formats/javascript';

/* The files that the settings of jest, vitest, mocha, ava and Playwright have a runner load, read without running them. */

export interface Mention {
  /** A path from the runner's root, which may lack its ending. */
  readonly text: string;
  /** Whether it takes the place of some module. */
  readonly isStandIn: boolean;
}

const LOADING =
  'setupFiles(?:AfterEnv)?|global(?:Setup|Teardown)|(?:testE|e)nvironment|(?:testR|r)unner|testSequencer|resolver|transform|snapshotSerializers|preset|require|import|file';
const KEY = new RegExp(`\\b(?:${LOADING}|(moduleNameMapper|alias))["']?:`, 'g');

const WORD = /[\w@./-]+/g;

const FLAG = /(?:--(?:require|import|file|loader|setupFiles\w*)| -r)[ =](\S+)/g;

/* Judgments, of one key's value. */
const MOST_LINES = 100;
const LONGEST_LINE = 500;

export function loadedIn(settings: string): Mention[] {
  const lines = settings.split('\n');
  return lines.flatMap((line, at) =>
    Array.from(line.matchAll(KEY)).flatMap(({ index, 1: standIns }) => {
      const below = linesUnder(line, lines.slice(at + 1, at + MOST_LINES));
      const value = [line.slice(index, index + LONGEST_LINE), ...below].join('\n');
      return mentionsIn(value, standIns !== undefined);
    }),
  );
}

/** In its fields for runners, and in the flags of its scripts for tests. */
export async function loadedInManifest(text: string, path: string): Promise<Mention[]> {
  if (!/"(?:jest|mocha|ava)"\s*:\s*\{|--(?:require|import|file|loader|setupFiles)| -r /.test(text))
    return [];
  const { fields, scripts } = await parsePackageJson(text, path);
  const flagged = [...scripts].flatMap(([name, body]) =>
    /test|spec|unit/.test(name) ? Array.from(body.matchAll(FLAG), ([, given]) => given) : [],
  );
  return [
    ...loadedIn(JSON.stringify([fields.jest, fields.mocha, fields.ava], null, 1)),
    ...mentionsIn(flagged.join(' '), false),
  ];
}

/** Those of `next` that carry on a key's value: they are indented further, or are items of a list in YAML. */
function linesUnder(line: string, next: readonly string[]): readonly string[] {
  const indent = line.search(/\S/);
  const end = next.findIndex(
    (each) => /\S/.test(each.slice(0, indent + 1)) && each[indent] !== '-',
  );
  return end === -1 ? next : next.slice(0, end);
}

function mentionsIn(value: string, isStandIn: boolean): Mention[] {
  // With a dot or a slash, so that no variable or package is taken for a folder.
  const paths = (value.match(WORD) ?? []).filter((word) => /[./]\w/.test(word));
  return paths.map((text) => ({ text, isStandIn }));
}
