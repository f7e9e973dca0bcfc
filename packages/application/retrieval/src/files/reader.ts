import { HEAD_BYTES, isCodegenieError, pauser } from '@codegenie/contracts';
import {
  type Classification,
  isGeneratedContent,
  isGeneratedName,
  openClassifier,
} from '@codegenie/formats/linguist';
import { folderOf, nameOf } from '@codegenie/formats/paths';
import { isInForeignFolder, placeOf } from '@codegenie/formats/place';
import { openSource } from '@codegenie/formats/source';
import { isTestCode } from '@codegenie/formats/test-names';
import { type Graph, NODE_KINDS } from '@codegenie/graph';
import type { CurrentGraph } from '@codegenie/indexer';
import type { SegmentBuilder } from '../postings/builder.ts';
import { Field } from '../postings/model.ts';
import { spellingOf } from '../words/terms.ts';
import { asFileName, exactly, isReadWhole, stemOf } from './names.ts';
import { noteOf, type Role } from './roles.ts';
import { ownersOfLines } from './spans.ts';

/** Adds each file as a passage of its own, and one for each of its symbols. */
export async function addFiles(
  versions: ReadonlyMap<string, string>,
  builder: SegmentBuilder,
  { tree, graph }: CurrentGraph,
  signal: AbortSignal,
): Promise<void> {
  const classify = versions.size > 0 ? await openClassifier(openSource(tree)) : undefined;
  const pause = pauser(signal);
  for (const [path, version] of versions) {
    await pause();
    const text = isReadWhole(path, tree) ? await tree.readText(path).catch(asEmpty) : '';
    const known = await classify?.(path).catch(() => undefined);
    const note = noteOf({
      role: roleOf(path, text, known, graph),
      language: known?.language?.name ?? '',
    });
    builder.startEntry({ name: path, version, note });
    addPassages(path, text, builder, graph);
  }
}

function addPassages(path: string, text: string, builder: SegmentBuilder, graph: Graph): void {
  const symbols = graph.symbolsIn(path);
  const bodies = symbols.length > 0 ? bodiesOf(text, symbols) : [text];
  const stem = stemOf(path);
  const { kind, doc = '' } = graph.end(path);
  for (const spelling of new Set([stem, nameOf(path)].map(spellingOf))) builder.addExact(spelling);
  builder.addExact(asFileName(nameOf(path)));
  builder.addText(Field.name, stem);
  builder.addText(Field.place, folderOf(path));
  builder.addText(Field.head, doc);
  builder.addText(Field.body, bodies[0] ?? '');
  builder.endPassage(0, NODE_KINDS.indexOf(kind));
  for (const [at, { id, kind, name, signature = '', doc = '' }] of symbols.entries()) {
    builder.addExact(spellingOf(name));
    builder.addExact(exactly(name));
    builder.addText(Field.name, name);
    builder.addText(
      Field.place,
      `${stem} ${id.slice(path.length + 2, Math.max(0, id.lastIndexOf(name)))}`,
    );
    builder.addText(Field.head, `${signature} ${doc}`);
    builder.addText(Field.body, bodies[at + 1] ?? '');
    builder.endPassage(at + 1, NODE_KINDS.indexOf(kind));
  }
}

function bodiesOf(text: string, symbols: ReturnType<Graph['symbolsIn']>): string[] {
  const lines = text.split(/\r\n?|\n/);
  const owners = ownersOfLines(symbols, lines);
  const bodies = Array.from({ length: symbols.length + 1 }, (): string[] => []);
  for (const [at, line] of lines.entries()) bodies[owners[at] as number]?.push(line);
  return bodies.map((own) => own.join('\n'));
}

function roleOf(path: string, text: string, known: Classification | undefined, graph: Graph): Role {
  const [name, place] = [nameOf(path), placeOf(path)];
  if (place === 'vendored') return 'vendored';
  if (
    known?.role === 'generated' ||
    isGeneratedName(name) ||
    isGeneratedContent(name, text.slice(0, HEAD_BYTES))
  )
    return 'generated';
  const type = known?.language?.type;
  const isCode = graph.isCode(path) || type === 'programming';
  if (isInForeignFolder(path)) return 'data';
  if (isTestCode(path)) return isCode ? 'test' : 'data';
  if (type === 'prose' || /^(?:doc|decision)$/.test(graph.kindOf(path))) return 'docs';
  if (place === 'example' || place === 'benchmark' || place === 'docs') return 'example';
  return isCode || type === 'markup' ? 'source' : 'data';
}

/** A file that cannot be read is still found by its name. */
function asEmpty(error: unknown): string {
  if (isCodegenieError(error, 'unreadable_file')) return '';
  throw error;
}
