import { CodegenieError, counted } from '@codegenie/contracts';
import * as z from 'zod';
import { MAX_REPLY_BYTES } from '../spilling.ts';
import { type Bench, defineTool, type Tool } from '../tool.ts';
import { load, pathField, shown, targetOf } from './target.ts';
import { cutLine, linesOf, numbered } from './text.ts';

/* Judgments. */
const DEFAULT_LINES = 2000;
const MAX_LINE_LENGTH = 2000;
const NOTE_BYTES = 200;

export function readTool(bench: Bench): Tool {
  return defineTool({
    name: 'read',
    description:
      'Reads a text file, or an artifact:// address. Each line starts with its number and a tab, which are not part of the file.',
    fields: {
      path: pathField,
      offset: z.int().min(1).default(1).describe('the first line'),
      limit: z.int().min(1).default(DEFAULT_LINES).describe('how many lines'),
    },
    plan({ path, offset, limit }) {
      if (path.startsWith('artifact://')) {
        const run = () => ({ content: pageOf(artifactAt(path, bench), offset, limit) });
        return { subject: path, concerns: [], run };
      }
      const target = targetOf(path, 'read', bench);
      return {
        ...target,
        run() {
          const { text, hash } = load(target, bench);
          const content = pageOf(shown(text), offset, limit);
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

function pageOf(text: string, offset: number, limit: number): string {
  const lines = linesOf(text);
  if (lines.length === 0) return '[It is empty.]';
  if (offset > lines.length)
    throw new CodegenieError('invalid_input', `It has only ${counted(lines.length, 'line')}.`);
  const wanted = lines
    .slice(offset - 1, offset - 1 + limit)
    .map((line) => cutLine(line, MAX_LINE_LENGTH));
  let left = MAX_REPLY_BYTES - NOTE_BYTES;
  const page = numbered(wanted, offset).filter((line) => {
    left -= Buffer.byteLength(line) + 1;
    return left >= 0;
  });
  const next = offset + page.length;
  const note = `[Lines ${offset}-${next - 1} of ${lines.length}. Go on with offset ${next}.]`;
  return [...page, ...(next <= lines.length ? [note] : [])].join('\n');
}
