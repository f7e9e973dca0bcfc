import { resolve } from 'node:path';
import { unique, uniqueBy } from '@codegenie/contracts';
import {
  type AndOr,
  type Assignment,
  type Command,
  type For,
  forEachChild,
  type Pipeline,
  parse,
  type SyntaxNode,
} from 'unbash';
import type { Concern } from '../permissions/concerns.ts';
import type { Ground } from '../permissions/paths.ts';
import { operandsOf } from './arguments.ts';
import { invoke } from './invocation.ts';
import { type Judging, noteNode, noteUnknown, noteVariable } from './judging.ts';
import { expanded, isKnown, type Surroundings, UNKNOWN } from './words.ts';

/** Each folder in which the shell may be. Undefined stands for one that cannot be told. */
type Folders = readonly (string | undefined)[];

/** Where the shell is after a command: if that succeeded, and in any case. */
interface After {
  readonly ok: Folders;
  readonly any: Folders;
  readonly lists?: readonly string[] | undefined;
}

interface Walk extends Judging {
  readonly left: { steps: number; depth: number };
}

/** Judgments: far more than any command that an agent writes. */
const LIMITS = { steps: 20_000, depth: 100 };

/** All that a bash command line may do, as far as its text and the files tell. */
export function concernsOfCommand(line: string, { places, disk }: Ground): Concern[] {
  const left = { ...LIMITS };
  const concerns: Concern[] = [];
  const walkScript: Judging['walkScript'] = (script, folder, variables) => {
    const walk = {
      places,
      disk,
      line,
      concerns,
      left,
      walkScript,
      variables: new Map(variables),
    };
    visit(parse(script), [folder], walk, true);
  };
  walkScript(line, places.root, new Map([['HOME', places.home]]));
  return uniqueBy(concerns, (concern) => JSON.stringify(concern));
}

/** `isSure` is set where a node is run whatever happens, so that what it assigns is known. */
function visit(node: SyntaxNode, folders: Folders, walk: Walk, isSure = false): After {
  const { left } = walk;
  if (left.steps-- < 0 || left.depth === 0) {
    noteUnknown(walk);
    return { ok: folders, any: folders };
  }
  left.depth--;
  const after = visitByType(node, folders, walk, isSure);
  left.depth++;
  return after;
}

function visitByType(node: SyntaxNode, folders: Folders, walk: Walk, isSure: boolean): After {
  const still = { ok: folders, any: folders };
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      if ('errors' in node && node.errors?.length) noteUnknown(walk);
      return node.commands.reduce<After>(
        (after, next) => visit(next, after.any, walk, isSure),
        still,
      );
    case 'Statement': {
      const after = visit(node.command, folders, walk, isSure && !node.background);
      return node.background ? still : after;
    }
    case 'AndOr':
      return visitChain(node, folders, walk, isSure);
    case 'Pipeline':
      return visitPipeline(node, folders, walk);
    case 'Command':
      return visitCommand(node, folders, walk, isSure);
    case 'For':
      return visitLoop(node, folders, walk);
    case 'While':
    case 'ArithmeticFor':
      // The second round meets what the first has changed.
      return visitChildren(node, visitChildren(node, folders, walk).any, walk);
    case 'Subshell':
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      visitChildren(node, folders, walk);
      return still;
    default:
      noteNode(node, folders, walk);
      return visitChildren(node, folders, walk);
  }
}

/** Any of them may or may not run. */
function visitChildren(node: SyntaxNode, start: Folders, walk: Walk): After {
  let folders = start;
  forEachChild(node, (child) => {
    folders = unique([...folders, ...visit(child, folders, walk).any]);
  });
  return { ok: folders, any: folders };
}

function visitChain(
  { commands, operators }: AndOr,
  folders: Folders,
  walk: Walk,
  isSure: boolean,
): After {
  return commands.reduce<After>(
    (before, command, at) => {
      const isOtherwise = operators[at - 1] === '||';
      const { ok, any } = visit(
        command,
        isOtherwise ? before.any : before.ok,
        walk,
        isSure && at === 0,
      );
      return {
        ok: isOtherwise ? unique([...before.ok, ...ok]) : ok,
        any: unique([...before.any, ...any]),
      };
    },
    { ok: folders, any: [] },
  );
}

function visitPipeline(node: Pipeline, folders: Folders, walk: Walk): After {
  // A lone command after `time` or `!` runs in this very shell.
  if (node.commands.length === 1) return visitChildren(node, folders, walk);
  let input: After['lists'];
  for (const command of node.commands) {
    const isFed =
      command.type === 'Command' && !command.redirects.some(({ operator }) => operator[0] === '<');
    input = (
      isFed ? visitCommand(command, folders, walk, false, input) : visit(command, folders, walk)
    ).lists;
  }
  return { ok: folders, any: folders };
}

function visitLoop({ name, wordlist, body }: For, start: Folders, walk: Walk): After {
  for (const word of wordlist ?? []) visit(word, start, walk);
  noteVariable(name.value, walk);
  const values = start.flatMap(
    (folder) => wordlist?.flatMap((word) => expanded(word, { ...walk, folder })) ?? UNKNOWN,
  );
  let folders = start;
  for (const value of values.every(isKnown) ? values : [UNKNOWN, UNKNOWN]) {
    walk.variables.set(name.value, value);
    folders = unique([...folders, ...visit(body, folders, walk).any]);
  }
  walk.variables.delete(name.value);
  return { ok: folders, any: folders };
}

function visitCommand(
  node: Command,
  folders: Folders,
  walk: Walk,
  isSure: boolean,
  input?: After['lists'],
): After {
  const wordsIn = (folder: string | undefined): string[] =>
    [...(node.name ? [node.name] : []), ...node.args].flatMap((word) =>
      word.type === 'Word' ? expanded(word, { ...walk, folder }) : `${word.name}=`,
    );
  const commands = folders.map((folder) => ({ folder, words: wordsIn(folder) }));
  const assigned =
    isSure && !node.name && folders.length === 1
      ? valuesAssigned(node, { ...walk, folder: folders[0] })
      : [];
  visitChildren(node, folders, walk);
  for (const [name, value] of assigned) walk.variables.set(name, value);
  const afters = commands.map(({ folder, words }): After => {
    if (words[0] === 'cd' || words[0] === 'pushd') return afterMoving(words, { ...walk, folder });
    if (words[0] === 'popd') return { ok: [undefined], any: [undefined] };
    return { ok: [folder], any: [folder], lists: invoke(words, { ...walk, folder }, input) };
  });
  return {
    ok: unique(afters.flatMap(({ ok }) => ok)),
    any: unique(afters.flatMap(({ any }) => any)),
    lists: afters[0]?.lists,
  };
}

function valuesAssigned({ prefix }: Command, around: Surroundings): [string, string][] {
  const isPlain = (each: Command['prefix'][number]): each is Assignment =>
    each.type === 'Assignment' && !each.append && !each.index && !/[*?[{]/.test(each.text);
  const [only] = prefix;
  if (prefix.length !== 1 || !only || !isPlain(only) || only.value.type !== 'Word') return [];
  return [[only.name, expanded(only.value, around)[0] ?? UNKNOWN]];
}

function afterMoving(words: readonly string[], { folder, variables, disk }: Surroundings): After {
  const [named = variables.get('HOME') ?? UNKNOWN] = operandsOf(words.slice(1));
  const isPlain = isKnown(named) && !words.some((word) => /^[+-]/.test(word));
  const from = named.startsWith('/') ? '/' : folder;
  const to = isPlain && from !== undefined ? resolve(from, named) : undefined;
  return { ok: [to], any: to && disk.kindOf(to) === 'folder' ? [to] : [to, folder] };
}
