import { createInterface } from 'node:readline';
import type { Terminal } from './terminal.ts';

/** Only a yes is a yes: Enter, the end of input and Ctrl-C all decline. */
export async function confirm(
  question: string,
  { stdin, stderr }: Terminal,
  signal: AbortSignal,
): Promise<boolean> {
  stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: stdin, signal });
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
