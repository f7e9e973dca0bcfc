import type { Sanitizer } from '@codegenie/contracts';
import { clipped, oneLine } from '@codegenie/formats/markdown-text';
import { redactCode } from '@codegenie/sanitizer';
import type { Occasion } from './events.ts';

/** A judgment: enough to know a task or a command by. */
const MAX_LENGTH = 300;

export type Told = Pick<Occasion, 'event' | 'goal' | 'command'> & { readonly files: string[] };

/** What may be shown and logged of an occasion. Redacting comes first, since half a secret is not recognised. */
export function redacted({ event, goal, files, command }: Occasion, { scrub }: Sanitizer): Told {
  const startOf = (text: string | undefined): string | undefined =>
    text && clipped(oneLine(scrub(redactCode(text)).trim()), MAX_LENGTH);
  return {
    event,
    goal: startOf(goal),
    files: files.map((path) => scrub({ path }).path),
    command: startOf(command),
  };
}
