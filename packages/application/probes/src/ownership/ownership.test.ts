import { runProbe } from '../run-probe.ts';
import { ownership } from './index.ts';

async function facts(files) {
  return ownership.schema.parse((await runProbe(ownership, files)).schemaSlice);
}

test('reads the file that GitHub would, with escapes and comments', async () => {
  const lines = [
    '# All',
    '* @org/core team@example.test # not @this',
    '',
    'my\\ docs/ @org/docs',
    '\\#notes',
    '[Dd]ist/ @org/ops',
  ];
  expect(
    await facts({ CODEOWNERS: '* @org/old', '.github/CODEOWNERS': lines.join('\r\n') }),
  ).toEqual({
    source: '.github/CODEOWNERS',
    rules: [
      { pattern: '*', owners: ['@org/core', 'team@example.test'], line: 2 },
      { pattern: 'my\\ docs/', owners: ['@org/docs'], line: 4 },
      { pattern: '\\#notes', owners: [], line: 5 },
      { pattern: '[Dd]ist/', owners: ['@org/ops'], line: 6 },
    ],
  });
});

test("gives a GitLab section's rules its default owners", async () => {
  const lines = ['^[User docs][2] @org/docs', 'docs/', '!docs/api/', '[Data]', 'db/ @@maintainer'];
  expect((await facts({ '.gitlab/CODEOWNERS': lines.join('\n') })).rules).toEqual([
    { pattern: 'docs/', owners: ['@org/docs'], line: 2, section: 'User docs' },
    { pattern: '!docs/api/', owners: [], line: 3, section: 'User docs' },
    { pattern: 'db/', owners: ['@@maintainer'], line: 5, section: 'Data' },
  ]);
});

test('ignores a file where no host looks', async () => {
  expect(await facts({ 'src/CODEOWNERS': '* @org/core' })).toEqual({});
});
