import {
  type Block,
  type Brief,
  estimateTokens,
  lengthWithin,
  type ModelRequest,
} from '@codegenie/agent-model';
import { clipped, messagesOf, said } from './context.ts';
import type { Entry, History } from './history.ts';
import { briefOf, systemOf } from './prompts/layers.ts';

/* Judgments: what the compactor sees of a reply's tool output, and of each call's input. */
const OUTPUT_TOKENS = 500;
const INPUT_LENGTH = 1000;

/**
 * Asks for a summary of the entries after the last summary, or of as many as fit. They go as text,
 * so that the compactor reads the conversation and does not go on with it.
 */
export function summaryRequestOf(
  { task }: Brief,
  { entries, summary }: History,
  { before, limit }: { readonly before: number; readonly limit: number },
): { request: ModelRequest; covers: number } {
  const requestWith = (evidence: string): ModelRequest => ({
    system: systemOf('compactor'),
    messages: [said(briefOf({ task, evidence }, summary?.text))],
    tools: [],
  });
  const room = limit - estimateTokens(requestWith(''));
  const first = summary?.covers ?? 0;
  const texts: string[] = [];
  let used = 0;
  for (const entry of entries.slice(first, before)) {
    const whole = transcriptOf(entry);
    const text = clipped(whole, lengthWithin(whole, room / 2));
    used += estimateTokens(text);
    if (used > room && texts.length > 0) break;
    texts.push(text);
  }
  return { request: requestWith(texts.join('\n\n')), covers: first + texts.length };
}

function transcriptOf(entry: Entry): string {
  const speaker = entry.message.role === 'user' ? 'User' : 'Agent';
  return messagesOf(entry, 0, { prunedBefore: 0, outputTokens: OUTPUT_TOKENS })
    .flatMap(({ content }) => content.flatMap((block) => lineOf(block, speaker) ?? []))
    .join('\n');
}

function lineOf(block: Block, speaker: string): string | undefined {
  if (block.type === 'text') return `${speaker}: ${indented(block.text)}`;
  if (block.type === 'tool_use') {
    return `Call of ${block.name}: ${clipped(JSON.stringify(block.input), INPUT_LENGTH)}`;
  }
  if (block.type === 'opaque') return undefined;
  return `${block.isError ? 'Failure' : 'Result'}: ${indented(block.content)}`;
}

/** So that no line of a tool's output can pass for the user's. */
function indented(text: string): string {
  return text.replaceAll('\n', '\n  ');
}
