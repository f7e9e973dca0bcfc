import { mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Call } from './accuracy/truth.ts';
import { CLI, type Command, outputOf } from './measure.ts';
import { copyRepository } from './repository.ts';

/** A function or class at the top of a file. */
export interface Target {
  readonly path: string;
  readonly name: string;
}

/** A program that makes a code graph, set up on its own copy of a repository. */
export interface GraphTool {
  readonly root: string;
  /** The folder that holds all it remembers of the repository. */
  readonly state: string;
  readonly command: (...args: string[]) => Command;
  readonly build: Command;
  /** What it needs between an edit and a right answer. */
  readonly refresh: readonly Command[];
  readonly askCallers: (target: Target) => Command;
  /** What the uncommitted changes affect. */
  readonly askImpact: Command;
  /** The calls in the graph that was last built. */
  readonly calls: () => Call[];
}

export interface GraphTools {
  readonly ours: GraphTool;
  readonly peer?: GraphTool;
}

/** For `parseArgs`. */
export const TOOL_OPTIONS = {
  /** Another build of codegenie. */
  cli: { type: 'string', default: CLI },
  /** The `codegraph` of @optave/codegraph. */
  peer: { type: 'string' },
  /** It needs Node 22.13 or later. */
  'peer-node': { type: 'string', default: process.execPath },
} as const;

export interface ToolOptions {
  readonly cli: string;
  readonly peer?: string;
  readonly 'peer-node': string;
}

export function setUpTools(
  repository: string,
  scratch: string,
  options: ToolOptions,
  copyTo = copyRepository,
): GraphTools {
  const copy = (name: string): string => {
    copyTo(repository, join(scratch, name));
    return join(scratch, name);
  };
  const ours = codegenie(copy('ours'), resolve(options.cli));
  if (!options.peer) return { ours };

  // The peer lists every repository that it builds in a file in the home folder.
  const home = join(scratch, 'home');
  mkdirSync(home);
  const program = { bin: realpathSync(options.peer), node: resolve(options['peer-node']), home };
  return { ours, peer: codegraph(copy('peer'), program) };
}

function codegenie(root: string, cli: string): GraphTool {
  const command = (...args: string[]): Command => ({ cwd: root, args: [cli, ...args] });
  const graph = (...args: string[]): Command => command('graph', ...args);
  return {
    root,
    state: join(root, '.codegenie'),
    command,
    build: graph('build'),
    refresh: [],
    askCallers: ({ path, name }) => graph('inspect', `${path}::${name}`, '--json'),
    askImpact: command('impact', '--changed', '--json'),
    calls: () => exportedCalls(outputOf(graph('export'))),
  };
}

function exportedCalls(jsonLines: string): Call[] {
  const rows = jsonLines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const nodes = new Map(rows.filter((row) => row.type === 'node').map((node) => [node.id, node]));
  return rows
    .filter((row) => row.type === 'edge' && row.kind === 'calls')
    .map(({ from, to }) => [nodes.get(from).path, nodes.get(to).path, nodes.get(to).name]);
}

/**
 * The peer's own export leaves out calls made at the top of a file, so its database is read instead,
 * down to the confidence that its export has by default.
 */
const PRINT_PEER_CALLS = `
  const { DatabaseSync } = require('node:sqlite');
  const rows = new DatabaseSync('.codegraph/graph.db').prepare(\`
    SELECT caller.file AS "from", callee.file AS "to", callee.name FROM edges
    JOIN nodes caller ON caller.id = source_id JOIN nodes callee ON callee.id = target_id
    WHERE edges.kind = 'calls' AND confidence >= 0.5\`).all();
  console.log(JSON.stringify(rows.map(({ from, to, name }) => [from, to, name.split('.').at(-1)])));
`;

function codegraph(
  root: string,
  { bin, node, home }: { bin: string; node: string; home: string },
): GraphTool {
  const env = { HOME: home, NO_UPDATE_CHECK: '1' };
  const run = (...args: string[]): Command => ({ cwd: root, node, env, args });
  const build = run(bin, 'build', '.');
  return {
    root,
    state: join(root, '.codegraph'),
    command: (...args) => run(bin, ...args),
    build,
    refresh: [build],
    // Its "minimal, fast lookup": the definition and its direct callers.
    askCallers: ({ name }) => run(bin, 'where', name, '--json'),
    askImpact: run(bin, 'diff-impact', '--json'),
    calls: () => JSON.parse(outputOf(run('--eval', PRINT_PEER_CALLS))),
  };
}
