import { GRAPH_FOLDER, isCodegenieError } from '@codegenie/contracts';
import type { GraphPorts } from '@codegenie/indexer';
import { type Corpus, fileOf } from './corpus.ts';
import { DamagedSegment, Segment } from './segment.ts';
import { TextIndex } from './text-index.ts';

/**
 * Brings an index up to date, and asks it a question. If what was stored turns out to be damaged, it is
 * built afresh and asked again. Writers need no lock, since each segment says what it was made from.
 */
export async function withIndex<Answer>(
  corpus: Corpus,
  ports: GraphPorts,
  ask: (index: TextIndex) => Answer | Promise<Answer>,
  isAfresh = !corpus.isKept,
): Promise<Answer> {
  const main = isAfresh ? undefined : load(corpus, 'main', ports);
  const later = main && load(corpus, 'recent', ports);
  const recent = later?.header.main === main?.header.main ? later : undefined;
  try {
    const isCurrent = corpus.stamp !== undefined && (recent ?? main)?.header.stamp === corpus.stamp;
    const now =
      main && isCurrent
        ? { main, recent }
        : await (await import('./update.ts')).update(corpus, { main, recent }, ports);
    return await ask(new TextIndex(now.main, now.recent));
  } catch (error) {
    if (!(error instanceof DamagedSegment) || !main) throw error;
    ports.emit({
      level: 'warn',
      event: 'cache.damaged',
      message: `${GRAPH_FOLDER}/search was damaged, and is built afresh.`,
    });
    return await withIndex(corpus, ports, ask, true);
  } finally {
    main?.close();
    later?.close();
  }
}

/** One that cannot be read is as good as none. */
function load(
  corpus: Corpus,
  which: 'main' | 'recent',
  { graphStore, hasher }: GraphPorts,
): Segment | undefined {
  let file: ReturnType<typeof graphStore.open>;
  try {
    file = graphStore.open(fileOf(corpus, which));
    const segment = file && new Segment(file, hasher);
    if (segment?.header.origin === corpus.origin) return segment;
  } catch (error) {
    if (!(error instanceof DamagedSegment || isCodegenieError(error, 'unreadable_file')))
      throw error;
  }
  file?.close();
  return undefined;
}
