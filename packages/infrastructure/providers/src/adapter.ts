/// <reference lib="es2024.string" />
import type { Completion, CompletionOptions, ModelRequest } from '@codegenie/agent-model';
import { CodegenieError, jsonIn } from '@codegenie/contracts';

/** One request, with no retry. It throws what its SDK does. */
export type Adapter = (request: ModelRequest, options: CompletionOptions) => Promise<Completion>;

/** What both SDKs are told. */
export const CLIENT_OPTIONS = {
  // Theirs do not cover a stream that breaks, and do repeat a request whose quota is spent.
  maxRetries: 0,
  // A redirect could take the key and the prompt to a URL that nobody chose.
  fetchOptions: { redirect: 'manual' },
  // They would write to standard output.
  logLevel: 'off',
} as const;

export const FOREIGN_REASONING =
  "Another provider's private reasoning cannot be sent to this one, and is left out.";

/** Both services refuse an empty text, and half of a character, as clipped output can end in. */
export function sendable(text: string): string {
  return /\S/.test(text) ? text.toWellFormed() : '(empty)';
}

/** JSON that is not a whole object stays text, so that no tool acts on half of its input. */
export function inputOf(json: string, stop: Completion['stop']): unknown {
  if (json.trim() === '') return stop === 'length' ? json : {};
  const input = jsonIn(json);
  return isObject(input) ? input : json;
}

/** A call's input as it is sent back, where only an object is taken. */
export function objectOf(input: unknown): object {
  return isObject(input) ? input : { unparsed: sendable(String(input)) };
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function unfinished(): Error {
  return new Error('the stream ended before the reply did');
}

/** To the SDKs, a web page at the wrong URL is a stream with no events. */
export function streamOf<Events>({ data, response }: { data: Events; response: Response }): Events {
  if (!response.headers.get('content-type')?.includes('html')) return data;
  response.body?.cancel();
  const message = `${response.url} answers with a web page. Check --base-url, and any proxy.`;
  throw new CodegenieError('model_unreachable', message);
}
