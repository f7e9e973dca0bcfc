import { fileURLToPath } from 'node:url';
import { startCompanion } from './companion.ts';

const companion = fileURLToPath(new URL('companion.ts', import.meta.url));
const serving = (answer) =>
  startCompanion([
    '--import=tsx',
    '--input-type=module',
    '--eval',
    `(await import(${JSON.stringify(companion)})).serveParent(${answer})`,
  ]);

test('a companion answers in turn, however long the message', () => {
  const ask = serving('(bytes) => bytes.reverse()');
  expect([...ask(Uint8Array.of(1, 2, 3))]).toEqual([3, 2, 1]);
  expect(ask(new Uint8Array(0))).toHaveLength(0);
  expect(ask(new Uint8Array(3_000_000)).length).toBe(3_000_000);
});

test('a companion that dies is an error, not a wait', () => {
  const ask = serving('() => process.exit(1)');
  expect(() => ask(Uint8Array.of(1))).toThrow('A second Node process failed');
});
