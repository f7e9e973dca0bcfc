import { toYaml } from './to-yaml.ts';

test('flat items take one line, quoted so that parsers of YAML 1.1 and 1.2 agree', () => {
  const value = { packages: [{ name: ':core', flags: ['on', '1.10', 'a?b'] }, { deep: { a: 1 } }] };
  expect(toYaml(value)).toBe(`packages:
  - {name: ":core", flags: ["on", "1.10", "a?b"]}
  - deep:
      a: 1
`);
});
