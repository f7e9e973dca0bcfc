import { withoutMiddle } from '@codegenie/contracts';
import type { Message } from './messages.ts';
import type { ToolSpec } from './tools.ts';

export interface Usage {
  readonly input: number;
  readonly output: number;
}

export interface ModelRequest {
  readonly system: string;
  readonly messages: readonly Message[];
  readonly tools: readonly ToolSpec[];
}

export interface Completion {
  readonly message: Message;
  readonly stop: 'end' | 'tool_use' | 'length' | 'refusal';
  readonly usage: Usage;
}

export interface CompletionOptions {
  readonly signal: AbortSignal;
  readonly onText?: ((delta: string) => void) | undefined;
  /** With `startsOver`, the text so far is void: the reply is asked for again. */
  readonly onWarning?: ((text: string, startsOver?: boolean) => void) | undefined;
}

export interface Model {
  readonly name: string;
  readonly capabilities: {
    readonly contextWindow: number;
    readonly maxOutput: number;
    readonly callsTools: boolean;
  };
  /** Retries what passes, and fails at once on a bad key or a refused request. */
  complete(request: ModelRequest, options: CompletionOptions): Promise<Completion>;
}

/** The usual rule of thumb, for where no service has counted. */
export const BYTES_PER_TOKEN = 4;

export function estimateTokens(value: object | string): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}

/** How many characters of a text's two ends fit in so many tokens. One may take up to six bytes. */
export function lengthWithin(text: string, tokens: number): number {
  const room = Math.floor(tokens * BYTES_PER_TOKEN);
  const bytesOf = (each: string): number => Buffer.byteLength(JSON.stringify(each));
  const aroundThem = bytesOf('\n\n');
  for (let length = Math.min(text.length, room); length > 0; ) {
    const bytes = bytesOf(withoutMiddle(text, length, '')) - aroundThem;
    if (bytes <= room) return length;
    length = Math.floor((length * room) / bytes);
  }
  return 0;
}
