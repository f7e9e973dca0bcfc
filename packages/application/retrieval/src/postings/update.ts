import { isCodegenieError } from '@codegenie/contracts';
import type { GraphPorts } from '@codegenie/indexer';
import { SegmentBuilder } from './builder.ts';
import { type Corpus, fileOf } from './corpus.ts';
import { type Header, packSegment, Segment } from './segment.ts';

/** A judgment: up to this many changed entries, writing the small segment takes a few milliseconds. */
const MAX_RECENT = 100;

interface Segments {
  readonly main: Segment;
  readonly recent: Segment | undefined;
}

/** Only what is new or has changed is read. The answers are those of an index that is built afresh. */
export async function update(
  corpus: Corpus,
  { main, recent }: { readonly [Name in keyof Segments]: Segment | undefined },
  ports: GraphPorts,
): Promise<Segments> {
  const wanted = await corpus.list();
  const missing = new Map(wanted);
  const [inMain = [], inRecent = []] = [main, recent].map((segment) =>
    segment?.names.map(
      (name, at) => missing.get(name) === segment.versions()[at] && missing.delete(name),
    ),
  );
  const outdated = inMain.flatMap((isKept, entry) => (isKept ? [] : entry));
  const changes = outdated.length + missing.size + inRecent.filter(Boolean).length;
  const base = changes <= MAX_RECENT ? main : undefined;
  const isAsStored =
    missing.size === 0 &&
    inRecent.every(Boolean) &&
    `${outdated}` === `${recent?.header.outdated ?? ''}`;
  if (base && isAsStored && corpus.stamp === undefined) return { main: base, recent };

  const builder = new SegmentBuilder();
  if (main && !base) builder.addSegment(main, (entry) => inMain[entry] === true);
  if (recent) builder.addSegment(recent, (entry) => inRecent[entry] === true);
  await corpus.add(missing, builder);
  const content = builder.finish();
  const { hasher, emit } = ports;
  const header: Header = {
    origin: corpus.origin,
    main:
      base?.header.main ??
      hasher.contentOfAll(content.entries.flatMap(({ name, version }) => [name, version])),
    stamp: corpus.stamp,
    outdated: base ? outdated : [],
  };
  const bytes = Buffer.concat(packSegment(header, content, hasher));
  if (corpus.isKept) save(corpus, base ? 'recent' : 'main', bytes, ports);
  emit({ level: 'info', event: 'search.updated', corpus: corpus.name, read: missing.size });
  const made = new Segment(
    { read: (at, length) => bytes.subarray(at, at + length), close() {} },
    hasher,
  );
  return base ? { main: base, recent: made } : { main: made, recent: undefined };
}

/** What cannot be stored still answers this once. */
function save(
  corpus: Corpus,
  which: 'main' | 'recent',
  bytes: Uint8Array,
  { graphStore, emit }: GraphPorts,
): void {
  try {
    graphStore.write(fileOf(corpus, which), bytes);
    if (which === 'main') graphStore.remove(fileOf(corpus, 'recent'));
  } catch (error) {
    if (!isCodegenieError(error, 'write_failed')) throw error;
    emit({ level: 'warn', event: 'cache.write_failed', message: error.message });
  }
}
