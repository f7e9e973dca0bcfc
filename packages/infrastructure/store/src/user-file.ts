import { readFileSync } from 'node:fs';
import type { UserFile } from '@codegenie/contracts';
import { inspect, replaceAtomically, writing } from './files.ts';

/** Appending keeps the file's own bytes and mode, and replaces it in one step. */
export function openUserFile(path: string): UserFile {
  const bytes = (): Buffer | undefined => (inspect(path) ? readFileSync(path) : undefined);
  return {
    read: () => bytes()?.toString(),
    append: (text) =>
      writing(path, () => {
        const content = Buffer.concat([bytes() ?? Buffer.alloc(0), Buffer.from(text)]);
        const mode = (inspect(path)?.mode ?? 0o644) & 0o777;
        replaceAtomically(path, content, { mode, durable: true });
      }),
  };
}
