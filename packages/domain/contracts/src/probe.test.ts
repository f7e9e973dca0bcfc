import { readFileSync } from 'node:fs';
import ts from 'typescript';

// Users' probes are written against these types. Changing the snapshot takes an amendment to
// adr/0002-probe-contract.md.
test('the probe contract is frozen', () => {
  const source = readFileSync(new URL('probe.ts', import.meta.url), 'utf8');
  const file = ts.createSourceFile('probe.ts', source, ts.ScriptTarget.Latest);
  expect(ts.createPrinter({ removeComments: true }).printFile(file)).toMatchSnapshot();
});
