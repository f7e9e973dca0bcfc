import { CodegenieError, counted, cutTo } from '@codegenie/contracts';
import * as z from 'zod';
import { MAX_REPLY_BYTES } from '../spilling.ts';
import { type Bench, defineTool, type Tool } from '../tool.ts';
import { load, pathField, shown, targetOf } from './target.ts';
import { cutLine, linesOf, numbered } from './text.ts';

/* Judgments. */
const DEFAULT_LINES = 2000;
const MAX_LINE_LENGTH = 2000;
/** Of a line that is asked for alone. At three bytes for each, it still fits a reply. */
const MAX_LONE_LENGTH = 16_000;
const NOTE_BYTES = 200;

type Range = Readonly<Record<'offset' | 'limit' | 'column', number>>;

export function readTool(bench: Bench): Tool {
  return defineTool({
    name: 'read',
    description:
      'Reads a text file, or an artifact:// address. Each line starts with its number and a tab, which are not part of the file.',
    fields: {
      path: pathField,
      offset: z.int().min(1).default(1).describe('the first line'),
      limit: z.int().min(1).default(DEFAULT_LINES).describe('how many lines'),
      column: z.int().min(1).default(1).describe('where to start in the first line'),
    },
    plan({ path, ...range }) {
      if (path.startsWith('artifact://')) {
        const run = () => ({ content: pageOf(artifactAt(path, bench), range) });
        return { subject: path, concerns: [], run };
      }
      const target = targetOf(path, 'read', bench);
      return {
        ...target,
        run() {
          const { text, hash } = load(target, bench);
          const content = pageOf(shown(text), range);
          bench.seen.set(target.subject, hash);
          return { content, seen: { [target.subject]: hash } };
        },
      };
    },
  });
}

function artifactAt(address: string, { host }: Bench): string {
  const text = host.readArtifact(address);
  if (text !== undefined) return text;
  throw new CodegenieError('not_found', `This session has no ${address}.`);
}

function pageOf(text: string, { offset, limit, column }: Range): string {
  const lines = linesOf(text);
  if (lines.length === 0) return '[It is empty.]';
  if (offset > lines.length)
    throw new CodegenieError('invalid_input', `It has only ${counted(lines.length, 'line')}.`);
  const { length } = lines[offset - 1] as string;
  if (column > Math.max(length, 1)) {
    const message = `Line ${offset} has only ${counted(length, 'character')}.`;
    throw new CodegenieError('invalid_input', message);
  }
  const most = limit === 1 ? MAX_LONE_LENGTH : MAX_LINE_LENGTH;
  const wanted = lines.slice(offset - 1, offset - 1 + limit).map((line, at) => {
    const first = at === 0 ? column : 1;
    const rest = line.slice(first - 1);
    // It is less than `most` where that would split a character.
    const next = first + cutTo(rest, most, '').length;
    return cutLine(rest, most, `. Go on with offset ${offset + at}, limit 1, column ${next}.`);
  });
  let left = MAX_REPLY_BYTES - NOTE_BYTES;
  const page = numbered(wanted, offset).filter((line) => {
    left -= Buffer.byteLength(line) + 1;
    return left >= 0;
  });
  const next = offset + page.length;
  const note = `[Lines ${offset}-${next - 1} of ${lines.length}. Go on with offset ${next}.]`;
  return [...page, ...(next <= lines.length ? [note] : [])].join('\n');
}
