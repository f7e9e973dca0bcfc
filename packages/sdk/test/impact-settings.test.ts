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
    ['<rule>impl:shop.Rule</rule>', [`${ofTests('LoadTest')}?`]],
    ['<rule class="other.Rule"/><rule class="shop.Ruler"/>', []],
  ])('concerns the tests that read them: %s', async (xml, tests) => {
    expect(await impactWith({ 'src/test/resources/rules.xml': xml })).toMatchObject({
      tests,
      widened: [],
    });
  });

  test('does so too if it only inherits what is reached', async () => {
    const { tests } = await impactWith({
      [main('Strict')]: 'package shop; public class Strict extends Rule {}',
      'src/test/resources/rules.xml': '<rule class="shop.Strict"/>',
    });
    expect(tests).toEqual([`${ofTests('LoadTest')}?`]);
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
        {
          folder: '.',
          path,
          cause: 'names Rule, which is affected, and may be loaded by a framework',
        },
      ],
    });
  });

  test.each([
    'src/main/resources/META-INF/services/shop.Check',
    'src/test/resources/application.properties',
    'src/main/resources/checks.xml',
  ])('does so too if only a test names %s', async (path) => {
    const { tests } = await impactWith({
      [path]: 'shop.Rule\n',
      [ofTests('JarTest')]: testOf('JarTest', `load("${path.split('resources/')[1]}");`),
    });
    expect(tests).toContain(`${ofTests('OtherTest')}?`);
  });

  test.each(['classpath:beans/inner.xml', 'classpath*:inner.xml', 'file:config/beans/inner.xml'])(
    'is followed out of the sources to code that names %s',
    async (name) => {
      const report = await impactWith({
        'config/beans/inner.xml': '<bean class="shop.Rule"/>',
        'config/spotbugs.xml': '<Class name="shop.Rule"/>',
        [ofTests('BeansTest')]: testOf('BeansTest', `start("${name}");`),
      });
      expect(report).toMatchObject({ tests: [`${ofTests('BeansTest')}?`], widened: [] });
    },
  );

  test('is followed into the settings that include those', async () => {
    const { tests } = await impactWith({
      'src/test/resources/more-rules.xml': '<rule class="shop.Rule"/>',
      'src/test/resources/rules.xml': '<import resource="classpath:more-rules.xml"/>',
      [ofTests('MoreTest')]: testOf('MoreTest', 'load("more-rules.xml");'),
    });
    expect(tests).toEqual([`${ofTests('LoadTest')}?`, `${ofTests('MoreTest')}?`]);
  });

  test('leads no further if it is a test, which they only choose', async () => {
    const suite = { 'src/test/resources/suite.xml': '<class name="shop.OtherTest"/>' };
    const { tests } = await impactWith(suite, { [ofTests('OtherTest')]: ['{  }', '{ go(); }'] });
    expect(tests).toEqual([ofTests('OtherTest')]);
  });
});

describe('Python code that settings name', () => {
  const testsWith = async (settings, name) => {
    const files = {
      'Shop/__init__.py': 'from .logs import Handler\n',
      'Shop/api.py': 'from Shop import Handler\n',
      'Shop/logs.py':
        'class Handler:\n    def emit(self):\n        return 1\n\ndef quiet(): pass\n',
      'Shop/start.py': `def start():\n    return open("${settings}")\n`,
      [settings]: `{"main": {"class": "${name}"}}`,
      'mkdocs.yml': 'plugins: [Shop.logs.Handler]\n',
      'conda/meta.yaml': 'imports: [Shop.logs]\n',
      'tests/test_start.py': 'from Shop.start import start\ndef test_it():\n    start()\n',
      'tests/test_loud.py':
        'from Shop.logs import Handler\nclass Loud(Handler): pass\ndef test_it():\n    Loud().emit()\n',
      'tests/test_other.py': 'def test_it():\n    pass\n',
    };
    const { tests } = await impactOf(files, { 'Shop/logs.py': ['1', '2'] });
    return tests.filter((path) => !path.includes('test_loud'));
  };

  test.each([
    ['logging.yaml', 'Shop.logs.Handler'],
    ['logging.yaml', 'Shop.logs:Handler'],
    ['logging.yaml', 'Shop.Handler'],
    ['logging.yaml', 'Shop.api.Handler'],
    ['logging.yaml', 'Shop.logs'],
    ['logging.yaml', 'tests.test_loud.Loud'],
    ['handlers.json', 'Shop.logs.Handler'],
  ])('concerns what reads %s with %s', async (settings, name) => {
    expect(await testsWith(settings, name)).toEqual(['tests/test_start.py?']);
  });

  test.each(['Shop.logs.quiet', 'other.logs'])('is not meant by %s', async (name) => {
    expect(await testsWith('logging.yaml', name)).toEqual([]);
  });
});
