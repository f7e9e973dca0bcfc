import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../tools/workspace.ts';
import type { Asking } from './features.ts';

/* A program that keeps one instance of the built library, and answers with an error's message or with nothing. */

const sdk = await import(pathToFileURL(join(ROOT, 'packages/sdk/dist/index.js')).href);
const repo = await sdk.createCodegenie();

process.on('message', async ([method, input]: Asking['library']) => {
  try {
    await repo[method](input ?? undefined);
    process.send?.('');
  } catch (error) {
    process.send?.(String(error));
  }
});
process.send?.('');
