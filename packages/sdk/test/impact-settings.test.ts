import { impactOf } from './impact.ts';

const main = (name) => `src/main/java/shop/${name}.java`;
const ofTests = (name) => `src/test/java/shop/${name}.java`;
const testOf = (name, body = '') =>
  `package shop; class ${name} { @Test void works() { ${body} } }`;

describe('a Java class that settings name', () => {
  const files = {
    'pom.xml': '<project><artifactId>shop</artifactId></project>',
    [main('Tax')]:
      'package shop;\npublic class Tax {\n  static int rate() {\n    return 1;\n  }\n}',
    [main('Rule')]: 'package shop; public class Rule { public int check() { return Tax.rate(); } }',
    [ofTests('LoadTest')]: testOf('LoadTest', 'load("rules.xml");'),
    [ofTests('OtherTest')]: testOf('OtherTest'),
  };
  const impactWith = (more, edits = { [main('Tax')]: ['1', '2'] }) =>
    impactOf({ ...files, ...more }, edits);

  test.each([
    ['<rule class="shop.Rule"/>', [`${ofTests('LoadTest')}?`]],
    ['<rule>shop.Rule$Inner</rule>', [`${ofTests('LoadTest')}?`]],
    ['<rule class="other.Rule"/><rule class="shop.Ruler"/>', []],
  ])('concerns the tests that read them: %s', async (xml, tests) => {
    expect(await impactWith({ 'src/test/resources/rules.xml': xml })).toMatchObject({
      tests,
      widened: [],
    });
  });

  test('does so too if it is deleted', async () => {
    const xml = { 'src/test/resources/rules.xml': '<rule class="shop.Rule"/>' };
    const { tests } = await impactWith(xml, { [main('Rule')]: null });
    expect(tests).toEqual([`${ofTests('LoadTest')}?`]);
  });

  test('is followed on through a second file', async () => {
    const { tests } = await impactWith({
      'src/main/resources/inner.properties': 'rule=shop.Rule',
      [main('Engine')]:
        'package shop; public class Engine { void start() { load("inner.properties"); } }',
      'src/test/resources/rules.xml': '<engine class="shop.Engine"/>',
    });
    expect(tests).toEqual([`${ofTests('LoadTest')}?`]);
  });

  test('concerns its whole package if no code names the file, as with a service', async () => {
    const path = 'src/main/resources/META-INF/services/java.sql.Driver';
    expect(await impactWith({ [path]: 'shop.Rule\n' })).toMatchObject({
      tests: [`${ofTests('LoadTest')}?`, `${ofTests('OtherTest')}?`],
      widened: [
        { folder: '.', path, cause: 'names Rule, which is affected, and no code names it' },
      ],
    });
  });

  test('leads no further if it is a test, which they only choose', async () => {
    const suite = { 'src/test/resources/suite.xml': '<class name="shop.OtherTest"/>' };
    const { tests } = await impactWith(suite, { [ofTests('OtherTest')]: ['{  }', '{ go(); }'] });
    expect(tests).toEqual([ofTests('OtherTest')]);
  });
});

test.each([
  ['shop.logs.Handler', ['tests/test_start.py?']],
  ['shop.logs:Handler', ['tests/test_start.py?']],
  ['shop.Handler', ['tests/test_start.py?']],
  ['shop.logs.quiet', []],
])('a Python class that settings name as %s', async (name, tests) => {
  const files = {
    'shop/__init__.py': 'from .logs import Handler\n',
    'shop/logs.py': 'class Handler:\n    def emit(self):\n        return 1\n\ndef quiet(): pass\n',
    'shop/start.py': 'def start():\n    return open("logging.yaml")\n',
    'shop/logging.yaml': `handlers:\n  main:\n    class: ${name}\n`,
    'mkdocs.yml': 'plugins: [shop.logs.Handler]\n',
    'tests/test_start.py': 'from shop.start import start\ndef test_it():\n    start()\n',
    'tests/test_other.py': 'def test_it():\n    pass\n',
  };
  expect((await impactOf(files, { 'shop/logs.py': ['1', '2'] })).tests).toEqual(tests);
});
