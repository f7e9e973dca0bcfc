import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Score, score } from './accuracy/score.ts';
import { type Truth, truthOf } from './accuracy/truth.ts';
import { type GraphTool, setUpTools, TOOL_OPTIONS } from './graph-tools.ts';
import { mainLanguage } from './language.ts';
import { outputOf } from './measure.ts';
import { inScratchFolder } from './repository.ts';
import { count, printHeader, printRow } from './table.ts';

/*
 * npm run bench -- accuracy [--truth <folder>] [--python <with Jedi>] [--list]
 *   [--peer <codegraph's bin>] [--peer-node <node>] [--cli <codegenie.js>] <repository>…
 * Scores cross-file calls against TypeScript's checker, Jedi, go/types, rust-analyzer or javac. The
 * last three come from the path, and must be as new as the repository's syntax. A truth file is
 * reused, so delete it when its repository changes. `--list` prints our wrong and missed calls below
 * the table.
 */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...TOOL_OPTIONS,
    truth: { type: 'string', default: join(tmpdir(), 'codegenie-truth') },
    python: { type: 'string', default: 'python3' },
    list: { type: 'boolean', default: false },
  },
});

const peerHeadings = values.peer ? ["Peer's precision", "Peer's recall"] : [];
printHeader(['Repository', 'Language', 'Files', 'Calls', 'Precision', 'Recall', ...peerHeadings]);
const mistakes: string[] = [];
for (const given of positionals) mistakes.push(...(await report(resolve(given))));
if (values.list) console.log(['', ...mistakes].join('\n'));

/** Prints the repository's row, and returns our mistakes in it. */
async function report(repository: string): Promise<string[]> {
  const name = basename(repository);
  const truth = truthOf(repository, { folder: values.truth, python: values.python });
  const [ours, peer] = await inScratchFolder((scratch) => {
    const { ours, peer } = setUpTools(repository, scratch, values);
    return [scoreOf(ours, truth), peer && scoreOf(peer, truth)] as const;
  });
  printRow([
    name,
    mainLanguage(truth.files),
    count(truth.files.length),
    count(ours.wanted),
    ...shares(ours),
    ...(peer ? shares(peer) : []),
  ]);
  return [
    ...ours.wrong.map((call) => `${name}  wrong   ${call}`),
    ...ours.missed.map((call) => `${name}  missed  ${call}`),
  ];
}

function scoreOf(tool: GraphTool, truth: Truth): Score {
  outputOf(tool.build);
  return score(truth, tool.calls());
}

function shares({ precision, recall }: Score): string[] {
  return [precision, recall].map((share) => (Number.isNaN(share) ? 'none' : share.toFixed(3)));
}
