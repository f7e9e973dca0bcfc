import { isCodegenieError } from '@codegenie/contracts';
import type { CurrentGraph } from '@codegenie/indexer';
import type { RetrievalPorts } from '../ports.ts';
import type { Corpus } from '../postings/corpus.ts';
import { Field, Passage } from '../postings/model.ts';
import { withIndex } from '../postings/open.ts';
import type { TextIndex } from '../postings/text-index.ts';

/* Judgments. A commit of more files is a sweep, and its message is about none of them. */
const COMMITS = 5000;
const MAX_FILES = 12;

const SECONDS_PER_DAY = 86_400;

export interface IndexedCommit {
  readonly id: string;
  readonly paths: readonly string[];
}

export function commitAt(index: TextIndex, entry: number): IndexedCommit {
  const note = index.notes()[entry] as string;
  return { id: index.names[entry] as string, paths: note === '' ? [] : note.split('\n') };
}

/** Since 1970. It stands where a file's passage has its kind. */
export function dayOf(index: TextIndex, passage: number): number {
  return index.get(passage, Passage.kind);
}

/** An entry for each of the latest commits: the terms of its subject, and its paths as exact ones. */
export function withCommitIndex<Answer>(
  { tree, index }: CurrentGraph,
  ports: RetrievalPorts,
  ask: (index: TextIndex) => Answer | Promise<Answer>,
): Promise<Answer> {
  const { commit } = tree;
  const corpus: Corpus = {
    name: 'commits',
    origin: index.header.origin,
    isKept: !tree.tracksCache,
    stamp: commit ?? undefined,
    async list() {
      const ids = commit
        ? await (await ports.loadHistory()).latest(commit, COMMITS).catch(asNone)
        : [];
      return new Map(ids.map((id) => [id, '']));
    },
    async add(entries, builder) {
      const ids = [...entries.keys()];
      const commits =
        ids.length > 0 ? await (await ports.loadHistory()).read(ids).catch(asNone) : [];
      for (const { id, time, subject, paths } of commits) {
        const own = paths.length <= MAX_FILES ? paths : [];
        builder.startEntry({ name: id, version: '', note: own.join('\n') });
        if (own.length > 0) builder.addText(Field.body, subject);
        for (const path of own) builder.addExact(path);
        builder.endPassage(0, Math.floor(time / SECONDS_PER_DAY));
      }
    },
  };
  return withIndex(corpus, ports, ask);
}

/** A clone that lacks its past still gets an answer. */
function asNone(error: unknown): never[] {
  if (isCodegenieError(error, 'command_failed', 'timeout')) return [];
  throw error;
}
