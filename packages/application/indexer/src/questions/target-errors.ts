import {
  CodegenieError,
  closestTo,
  counted,
  groupBy,
  untrustedGlobMatcher,
} from '@codegenie/contracts';
import { clipped } from '@codegenie/formats/markdown-text';
import { foldersUpFrom, isInside, nameOf, resolvePath } from '@codegenie/formats/paths';
import { type Graph, type GraphNode, generatedImportsIn } from '@codegenie/graph';
import {
  filesNamed,
  type Locate,
  ownNamesIn,
  partsOf,
  productFirst,
} from '@codegenie/graph/algorithms';
import { kindNameOf } from '@codegenie/graph/kind-names';
import type { CurrentGraph } from '../current-graph.ts';
import type { QuestionPorts } from '../ports.ts';

/* Judgments: what can be read at a glance. */
const MAX_CANDIDATES = 15;
const MAX_SUGGESTIONS = 5;
const MAX_ID_WIDTH = 80;
const MAX_SIGNATURE_WIDTH = 140;

export function ambiguous(typed: string, candidates: readonly GraphNode[]): CodegenieError {
  const lead = `"${typed}" is ambiguous, with ${counted(candidates.length, 'candidate')}. Give an id, more of the name, or path:line:`;
  return new CodegenieError('ambiguous', [lead, ...listed(candidates, MAX_CANDIDATES)].join('\n'), {
    candidates: idsOf(candidates, MAX_CANDIDATES),
  });
}

export async function notFound(
  current: CurrentGraph,
  typed: string,
  ports: QuestionPorts,
): Promise<CodegenieError> {
  const reason = await whyAbsent(current, partsOf(typed).file, ports);
  const suggestions = reason ? [] : suggestionsFor(current.graph, typed, ports.pathFromRoot);
  const advice = suggestions.length > 0 ? 'Did you mean:' : reason;
  const tip = advice ? undefined : '"codegenie graph status" lists what is not read.';
  const lead =
    `Nothing in the graph is named "${typed}". ${macroNoteOn(current.graph, typed)}${advice ?? ''}`.trimEnd();
  return new CodegenieError(
    'not_found',
    [lead, ...listed(suggestions, MAX_SUGGESTIONS)].join('\n'),
    { candidates: idsOf(suggestions, MAX_SUGGESTIONS), tip },
  );
}

/** What Rust code calls by a name, but nothing defines, is most often generated. */
function macroNoteOn(graph: Graph, typed: string): string {
  const name = typed.split('::').at(-1) ?? '';
  const call = graph
    .unresolvedCalls(name)
    .find(({ path }) => generatedImportsIn(graph, path).includes(name));
  return call ? `A macro may generate the ${name} that ${call.path}:${call.line} calls. ` : '';
}

/** A sentence, if the file that was named is there but not read, or is no file. */
async function whyAbsent(
  { graph, health, languages }: CurrentGraph,
  file: string,
  { pathFromRoot, loadConfig }: QuestionPorts,
): Promise<string | undefined> {
  const known = filesNamed(graph, file, pathFromRoot);
  const paths = known.length > 0 ? known : [resolvePath('.', file), pathFromRoot(file)];
  const skipped = health().skipped.find(({ path }) => paths.some((each) => isInside(path, each)));
  if (skipped) return `${skipped.path} is skipped, or read only in part: ${skipped.reason}.`;
  if (known.length > 0) {
    const isRead = known.some((path) => languages.dialectOf(path));
    return isRead ? undefined : `The language of ${known[0]} is not read, so it has no symbols.`;
  }
  // A bare word is more likely a misspelled symbol than a file or a folder.
  if (!/[./]/.test(file)) return undefined;
  const isExcluded = untrustedGlobMatcher(
    (await loadConfig()).exclude.map((glob) => resolvePath('.', glob)),
  );
  const excluded = paths.find((path) => foldersUpFrom(path).some(isExcluded));
  if (excluded) return `${excluded} is left out by the "exclude" setting.`;
  const isFolder = paths.some((each) => graph.paths.some((path) => isInside(each, path)));
  return isFolder ? 'That is a folder: name a file or a symbol in it.' : undefined;
}

/** The first of these guesses that gives anything. */
function suggestionsFor(graph: Graph, typed: string, locate: Locate): GraphNode[] {
  const { file, symbol } = partsOf(typed);
  const name = ownNamesIn((symbol ?? typed).replace(/::|#(?=\D)/g, '.')).at(-1) ?? '';
  const inFile = (): GraphNode[] =>
    closest(
      name,
      filesNamed(graph, file, locate).flatMap((path) => graph.symbolsIn(path)),
    );
  const files = (): GraphNode[] => {
    const best = closestTo(nameOf(file), graph.paths.map(nameOf));
    return graph.paths.filter((path) => nameOf(path) === best).map((path) => graph.end(path));
  };
  const namesakes = (): GraphNode[] => graph.named(name);
  const symbols = (): GraphNode[] => {
    const best = closestTo(name, graph.names());
    return best === undefined ? [] : graph.named(best);
  };
  const isLikeFile =
    symbol === undefined &&
    (/[/:]/.test(typed) || graph.paths.some((path) => path.endsWith(`.${name}`)));
  for (const guess of isLikeFile ? [files, namesakes] : [inFile, namesakes, symbols, files]) {
    const found = guess();
    if (found.length > 0) return found;
  }
  return [];
}

function closest(name: string, nodes: readonly GraphNode[]): GraphNode[] {
  const best = closestTo(
    name,
    nodes.map((node) => node.name),
  );
  return nodes.filter((node) => node.name === best);
}

function idsOf(nodes: readonly GraphNode[], limit: number): string[] {
  return productFirst(nodes)
    .slice(0, limit)
    .map(({ id }) => id);
}

function listed(nodes: readonly GraphNode[], limit: number): string[] {
  const shown = productFirst(nodes).slice(0, limit);
  const kindWidth = Math.max(0, ...shown.map((node) => kindNameOf(node).length));
  const idWidth = Math.min(MAX_ID_WIDTH, Math.max(0, ...shown.map(({ id }) => id.length)));
  const alike = groupBy(nodes, ({ id }) => id.replace(/#\d+$/, ''));
  const overloads = new Set([...alike.values()].filter(({ length }) => length > 1).flat());
  const lines = shown.map((node) => {
    const { id, path, line, signature = '' } = node;
    const detail = overloads.has(node)
      ? `line ${line}: ${clipped(signature, MAX_SIGNATURE_WIDTH)}`
      : `${path}:${line}`;
    return `  ${kindNameOf(node).padEnd(kindWidth)}  ${id.padEnd(idWidth)}  ${line ? detail : ''}`.trimEnd();
  });
  return nodes.length > limit ? [...lines, `  and ${nodes.length - limit} more`] : lines;
}
