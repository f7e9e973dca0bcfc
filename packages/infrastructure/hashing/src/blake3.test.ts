import { createBlake3, createPlainBlake3 } from './blake3.ts';

test('the hash is the same without WebAssembly', async () => {
  const digests = (hash) => [
    hash.init().update('é🛒\ud800'.repeat(999)).update(Uint8Array.of(0, 255)).digest(),
    hash.init().digest(),
  ];
  expect(digests(await createPlainBlake3())).toEqual(digests(await createBlake3()));
});
