import { runProbe } from '../run-probe.ts';
import { languageDetection } from './index.ts';

const bytes = (count) => 'x'.repeat(count);
const factsOf = async (files) => (await runProbe(languageDetection, files)).schemaSlice;

test('shares are by bytes, in the groups that GitHub shows, with data and prose apart', async () => {
  const facts = await factsOf({
    'src/app.ts': bytes(100),
    'src/view.tsx': bytes(100),
    'build/发布 工具.py': bytes(100),
    'config.yaml': bytes(30),
    'notes.md': bytes(40),
    'logo.png': bytes(500),
  });
  expect(facts).toEqual({
    languages: [
      { name: 'TypeScript', files: 2, bytes: 200, percent: 66.7 },
      { name: 'Python', files: 1, bytes: 100, percent: 33.3 },
    ],
    other: [
      { name: 'Markdown', files: 1, bytes: 40 },
      { name: 'YAML', files: 1, bytes: 30 },
    ],
  });
});

test('generated, vendored and documentation files are counted apart, by what holds them', async () => {
  const facts = await factsOf({
    'README.md': bytes(5),
    'api/v1/a.pb.go': bytes(30),
    'api/v1/b.pb.go': bytes(30),
    'api/server.go': bytes(10),
    'docs/guide/intro.md': bytes(20),
    'docs/site.js': bytes(20),
    'lib/vendor/a/a.c': bytes(7),
    'lib/vendor/b/b.c': bytes(7),
    'lib/wrap.go': bytes(10),
    'web/yarn.lock': bytes(50),
  });
  expect(facts).toEqual({
    languages: [{ name: 'Go', files: 2, bytes: 20, percent: 100 }],
    other: [],
    generated: { files: 3, bytes: 110, paths: ['api/v1', 'web/yarn.lock'] },
    vendored: { files: 2, bytes: 14, paths: ['lib/vendor'] },
    documentation: { files: 3, bytes: 45, paths: ['docs', 'README.md'] },
  });
});

test('empty files have no share', async () => {
  expect((await factsOf({ '__init__.py': '' })).languages).toEqual([
    { name: 'Python', files: 1, bytes: 0, percent: 0 },
  ]);
});
