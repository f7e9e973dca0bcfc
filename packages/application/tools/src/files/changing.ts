import { basename, dirname, join } from 'node:path';
import { CodegenieError, counted, messageOf } from '@codegenie/contracts';
import * as z from 'zod';
import { type Bench, type Done, defineTool, type Tool } from '../tool.ts';
import { edited } from './replacing.ts';
import { load, pathField, requireFile, shown, type Target, targetOf } from './target.ts';
import { bytesOf, CUT, endingOf, type Text, withEnding } from './text.ts';

/** A judgment: after so many misses in a row, the agent is working from memory. */
const MAX_MISSES = 3;
const HIDDEN = '[REDACTED]';
/** No tool cuts a shorter one. */
const CUTTABLE_LINE = /^.{301}/m;

export function editTool(bench: Bench): Tool {
  const misses = new Map<string, number>();

  function missed({ subject }: Target, error: unknown): unknown {
    const count = (misses.get(subject) ?? 0) + 1;
    misses.set(subject, count % MAX_MISSES);
    if (count < MAX_MISSES) return error;
    bench.seen.delete(subject);
    const next = `${MAX_MISSES} edits in a row have failed. No more are taken until you read ${subject} again.`;
    return new CodegenieError('invalid_input', `${messageOf(error)}\n${next}`);
  }

  const edit = z.strictObject({
    old: z.string().min(1).describe('exact text that occurs once'),
    new: z.string(),
    all: z.boolean().nullish().describe('replace it wherever it occurs'),
  });
  return defineTool({
    name: 'edit',
    description:
      'Replaces text in a file that you have read. The edits apply in order, all or none. Line endings are kept for you.',
    fields: { path: pathField, edits: z.array(edit).min(1) },
    onlyWrites: true,
    plan({ path, edits }) {
      const target = targetOf(path, 'write', bench);
      return {
        ...target,
        run() {
          const before = loadAsSeen(target, bench);
          let text: string;
          try {
            text = edited(before.text, edits);
          } catch (error) {
            throw missed(target, error);
          }
          misses.delete(target.subject);
          const content = `Made ${counted(edits.length, 'edit')} to ${target.subject}.`;
          return { content, ...save(target, before, text, bench) };
        },
      };
    },
  });
}

export function writeTool(bench: Bench): Tool {
  return defineTool({
    name: 'write',
    description:
      'Creates a file and its folders, or replaces the whole of a file that you have read.',
    fields: { path: pathField, content: z.string() },
    onlyWrites: true,
    plan({ path, content }) {
      const target = targetOf(path, 'write', bench);
      return {
        ...target,
        run() {
          if (!bench.disk.kindOf(target.path)) {
            const empty: Text = { text: '', encoding: 'utf-8', hasMark: false };
            return {
              content: `Created ${target.subject}.`,
              ...save(target, empty, content, bench),
            };
          }
          const before = loadAsSeen(target, bench);
          const text = withEnding(content.replace(/^\uFEFF/, ''), endingOf(before.text));
          return { content: `Replaced ${target.subject}.`, ...save(target, before, text, bench) };
        },
      };
    },
  });
}

export function deleteTool(bench: Bench): Tool {
  const { disk, hasher, seen } = bench;
  return defineTool({
    name: 'delete',
    description: 'Deletes one file.',
    fields: { path: pathField },
    onlyWrites: true,
    plan({ path }) {
      const target = targetOf(path, 'write', bench);
      const { named, subject } = target;
      if (join(disk.realPath(dirname(named)) ?? '', basename(named)) !== target.path)
        throw new CodegenieError('symlink_refused', `${path} is a link. Remove it with rm.`);
      return {
        ...target,
        run() {
          requireFile(target, bench);
          if (seen.has(subject)) requireSeen(target, hasher.content(disk.read(target.path)), bench);
          disk.remove(target.path);
          seen.delete(subject);
          return { content: `Deleted ${subject}.`, changedFiles: [subject] };
        },
      };
    },
  });
}

function loadAsSeen(target: Target, bench: Bench): Text {
  const loaded = load(target, bench);
  requireSeen(target, loaded.hash, bench);
  return loaded;
}

function requireSeen({ subject }: Target, hash: string, { seen }: Bench): void {
  if (seen.get(subject) === hash) return;
  const problem = seen.has(subject)
    ? `${subject} has changed since you read it. Read it again.`
    : `Read ${subject} before you change it.`;
  throw new CodegenieError('invalid_input', problem);
}

function save(
  { path, subject }: Target,
  before: Text,
  text: string,
  { disk, hasher, seen }: Bench,
): Pick<Done, 'seen' | 'changedFiles'> {
  const adds = (mark: string): boolean => text.split(mark).length > before.text.split(mark).length;
  if (adds(CUT) && CUTTABLE_LINE.test(before.text)) {
    const message = `"${CUT}" stands for the rest of a long line in ${subject}, which this would lose. Edit around it.`;
    throw new CodegenieError('invalid_input', message);
  }
  if (adds(HIDDEN) && shown(before.text) !== before.text) {
    const message = `${HIDDEN} stands for a secret in ${subject}, which this would overwrite. Edit around it.`;
    throw new CodegenieError('invalid_input', message);
  }
  const bytes = bytesOf({ ...before, text }, subject);
  disk.write(path, bytes);
  const hash = hasher.content(bytes);
  seen.set(subject, hash);
  return { seen: { [subject]: hash }, changedFiles: [subject] };
}
