import fc from 'fast-check';
import picomatch from 'picomatch';
import { globMatcher } from './glob.ts';

test('the shortcuts agree with picomatch', () => {
  const name = fc.constantFrom('a', 'b.json', '.c', 'a.yml', '文 件.ts');
  const part = fc.oneof(
    name,
    fc.constantFrom(
      '*',
      '*.json',
      '*.{yml,ts}',
      '[ab]*',
      '?',
      '{,.}{a,c}*',
      '{a,{b.json,.c}}',
      '!(a)',
      '[!a]*',
    ),
  );
  const joined = (item) =>
    fc.array(item, { minLength: 1, maxLength: 3 }).map((all) => all.join('/'));
  const globs = fc.array(joined(fc.oneof(part, fc.constant('**'))), { minLength: 1, maxLength: 3 });
  const property = fc.property(globs, joined(name), (patterns, path) => {
    expect(globMatcher(patterns)(path)).toBe(picomatch(patterns, { dot: true })(path));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('no glob matches nothing', () => {
  expect(globMatcher([])('a')).toBe(false);
});
