import { defineUseCase, groupBy, lazy, uniqueBy } from '@codegenie/contracts';
import { type Graph, type GraphNode, OCCURRENCE_KINDS, type Occurrence } from '@codegenie/graph';
import { familyOf, productFirst } from '@codegenie/graph/algorithms';
import * as z from 'zod';
import { type CurrentGraph, withGraph } from '../current-graph.ts';
import type { QuestionPorts } from '../ports.ts';
import {
  ANY_TARGET,
  evidenceFields,
  nodeSchema,
  placeSchema,
  targetSchema,
} from '../questions/schemas.ts';
import { clipped, textOf } from '../questions/source.ts';
import { findTarget } from '../questions/target.ts';
import { type CodeKind, type FileWithWord, filesWithWord } from '../questions/words.ts';

const outputSchema = z.lazy(() => {
  const text = z.string().describe('Its line, with secrets redacted.');
  const match = z.object({ path: z.string(), line: z.int(), column: z.int(), text });
  return z.object({
    node: nodeSchema,
    family: z.array(z.string()).describe('The members that must keep the same name as it.'),
    refs: z.array(
      placeSchema().extend({
        kind: z.enum(OCCURRENCE_KINDS),
        to: z.string(),
        ...evidenceFields(),
        text,
      }),
    ),
    unresolved: z
      .array(match.extend({ kind: z.enum(['call', 'reference', 'import']) }))
      .describe('Uses of its name in code that may or may not be of it.'),
    textMatches: z.array(match.extend({ kind: z.enum(['comment', 'string', 'text']) })),
  });
});

type References = z.infer<typeof outputSchema>;
type Matches = Pick<References, 'unresolved' | 'textMatches'>;

interface Spot {
  readonly line: number;
  readonly column: number;
}

export const graphRefs = defineUseCase({
  command: 'graph refs',
  summary: 'list all that a rename must touch, with line and column',
  input: z.strictObject({ symbol: targetSchema(ANY_TARGET) }),
  positional: ['symbol'],
  output: outputSchema,
  run: ({ symbol }, ports: QuestionPorts, signal) =>
    withGraph(ports, signal, async (current): Promise<References> => {
      const { graph } = current;
      const node = await findTarget(current, symbol, ports);
      const family = familyOf(graph, node.id);
      const refs = await withTheirLines(current, occurrencesOf(graph, node, family));
      const refsByPath = groupBy(refs, ({ path }) => path);
      const found: Matches[] = [];
      for await (const file of filesWithWord(current, node.name, signal)) {
        found.push(await matchesIn(graph, file, node, refsByPath.get(file.path) ?? []));
      }
      return {
        node,
        family,
        refs,
        unresolved: productFirst(found.flatMap(({ unresolved }) => unresolved)),
        textMatches: productFirst(found.flatMap(({ textMatches }) => textMatches)),
      };
    }),
});

const spotOf = ({ line, column }: Spot): string => `${line}:${column}`;

/** The definitions come first. A use under another name needs no change, and is left out. */
function occurrencesOf(graph: Graph, node: GraphNode, family: readonly string[]): Occurrence[] {
  const isSymbol = graph.parentOf(node.id) !== undefined;
  // Where files share a package, an import names that, and no file of it.
  const isInPackage = node.id === node.path && graph.rulesOf(node.id)?.packages?.runsOnImport;
  const all = [node.id, ...family]
    .flatMap((id) => graph.occurrencesOf(id))
    .filter(({ kind }) => !(isInPackage && kind === 'import'))
    .filter(({ isIndirect, name }) => !isIndirect && (!isSymbol || name === node.name))
    .map(
      (each): Occurrence =>
        each.kind === 'definition' && each.to !== node.id ? { ...each, kind: 'override' } : each,
    );
  const sorted = productFirst(all);
  const defining = ['definition', 'override'].flatMap((kind) =>
    sorted.filter((each) => each.kind === kind),
  );
  return uniqueBy([...defining, ...sorted], (each) => `${spotOf(each)} ${each.path}`);
}

async function withTheirLines(
  current: CurrentGraph,
  occurrences: readonly Occurrence[],
): Promise<References['refs']> {
  const refs: References['refs'] = [];
  for (const [path, own] of groupBy(occurrences, (each) => each.path)) {
    const lines = (await textOf(current, path))?.shown() ?? [];
    for (const { isIndirect: _, ...ref } of own) refs.push({ ...ref, text: lineAt(lines, ref) });
  }
  return refs;
}

/** The words of one file that the graph does not explain. */
async function matchesIn(
  graph: Graph,
  { path, source, words }: FileWithWord,
  node: GraphNode,
  refs: readonly Spot[],
): Promise<Matches> {
  const listed = new Set(refs.map(spotOf));
  const linked = lazy(
    () =>
      new Set(
        graph
          .occurrencesIn(path)
          .filter(({ name }) => name === node.name)
          .map(spotOf),
      ),
  );
  const loose = lazy(() => new Map(graph.looseEndsIn(path).map((end) => [spotOf(end), end])));
  const matches: Matches = { unresolved: [], textMatches: [] };
  for (const { kindOf, ...spot } of words.filter((word) => !listed.has(spotOf(word)))) {
    const kind = await kindOf();
    const match = { path, ...spot, text: lineAt(source.shown(), spot) };
    if (kind === 'comment' || kind === 'string' || kind === 'text') {
      matches.textMatches.push({ ...match, kind });
      continue;
    }
    const end = loose().get(spotOf(spot));
    const isOpen = end ? !end.external : mayName(kind, node) && !linked().has(spotOf(spot));
    if (isOpen && (!graph.isCode(node.path ?? '') || graph.canMean(path, node.path ?? '')))
      matches.unresolved.push({ ...match, kind: end?.kind ?? 'reference' });
  }
  return matches;
}

/** A member of an unknown receiver, a key of no known type, and a call in a macro's own syntax leave no trace. */
function mayName(word: CodeKind, { kind }: GraphNode): boolean {
  if (word === 'callee') return kind === 'function';
  return word === 'member' || (word === 'key' && (kind === 'field' || kind === 'method'));
}

function lineAt(lines: readonly string[], { line }: Spot): string {
  return clipped(lines[line - 1]?.trim() ?? '');
}
