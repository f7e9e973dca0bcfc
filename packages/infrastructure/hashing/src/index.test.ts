import { createHasher } from './index.ts';

test('content is BLAKE3 and identity is SHA-256, by their published values for no input', async () => {
  const { content, contentOfAll, identity } = await createHasher();
  expect(content('')).toBe('af1349b9f5f9a1a6a0404dea36dcc9499bcb25c9adc112b7cc9a93cae41f3262');
  expect(identity('')).toBe('e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
  expect(contentOfAll(['a', 'bc'])).not.toBe(contentOfAll(['ab', 'c']));
});
