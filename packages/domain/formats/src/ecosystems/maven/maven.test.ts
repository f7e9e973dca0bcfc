import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { maven } from './index.ts';

const tags = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');
const id = (notation) => {
  const [groupId, artifactId, version] = notation.split(':');
  return tags({ groupId, artifactId, ...(version && { version }) });
};
const pom = (notation, body = '') => `<project>${id(notation)}${body}</project>`;
const child = (artifactId, body = '', parent = id('shop:root:1.0')) =>
  `<project>${tags({ parent, artifactId })}${body}</project>`;
const dependency = (notation, fields = {}) => tags({ dependency: id(notation) + tags(fields) });
const uses = (...items) => tags({ dependencies: items.join('') });
const manages = (...items) => tags({ dependencyManagement: uses(...items) });
const modules = (...names) => tags({ modules: names.map((module) => tags({ module })).join('') });
const plugin = (notation, body = '') =>
  tags({ build: tags({ plugins: tags({ plugin: id(notation) + body }) }) });

async function read(files) {
  const source = openSource(memorySnapshot(files));
  const project = await maven.readProject(source);
  const at = (folder) => project.packages.find(({ path }) => path === folder);
  const commands = (folder) => at(folder).commands.map(({ command }) => command);
  return { ...project, source, at, commands };
}

const SHOP = {
  mvnw: '',
  '.mvn/wrapper/maven-wrapper.properties':
    'distributionUrl=https\\://registry.example.test/apache-maven-3.9.9-bin.zip\r\n',
  'pom.xml': pom(
    'shop:root:1.0',
    modules('core', 'apps') +
      tags({ packaging: 'pom', properties: tags({ 'maven.compiler.release': 17, unit: 4 }) }) +
      tags({ profiles: tags({ profile: tags({ id: 'extra' }) + modules('bench') }) }) +
      manages(dependency('org:unit:${unit}', { scope: 'test' })),
  ),
  'core/pom.xml': child(
    'core',
    tags({ properties: tags({ unit: 5 }) }) +
      uses(
        dependency('org:unit'),
        dependency('org:from-bom'),
        dependency('org:servlet:[3,4)', { scope: 'provided' }),
        dependency('org:extra:${outside}', { optional: true }),
      ),
  ),
  'apps/pom.xml': child('apps', tags({ packaging: 'pom' }) + modules('web')),
  'apps/web/pom.xml': child(
    'web',
    uses(dependency('${project.groupId}:core:${project.version}')) +
      plugin(
        'org.springframework.boot:spring-boot-maven-plugin',
        tags({ configuration: tags({ mainClass: 'shop.Web' }) }),
      ),
    id('shop:apps:1.0'),
  ),
  'bench/pom.xml': child('bench', uses(dependency('shop:core:1.0'), dependency('shop:web:0.9'))),
};

test('nested modules and those of profiles make one workspace, and inherit', async () => {
  const { workspaces, packages, at } = await read(SHOP);
  expect(workspaces).toEqual([{ tool: 'maven', path: '.', source: 'pom.xml' }]);
  expect(packages.map(({ workspace }) => workspace)).toEqual(Array(5).fill('pom.xml'));
  expect(at('apps/web')).toMatchObject({
    name: 'shop:web',
    version: '1.0',
    tools: [{ name: 'maven', version: '3.9.9', source: '.mvn/wrapper/maven-wrapper.properties' }],
    runtimes: [{ name: 'java', version: '17', source: 'pom.xml' }],
    dependencies: [{ name: 'shop:core', local: 'core/pom.xml' }],
    plugins: ['org.springframework.boot:spring-boot-maven-plugin'],
    entryPoints: [{ kind: 'main', target: 'shop.Web' }],
  });
});

test('versions come from management and properties, and are never guessed', async () => {
  const { at, source, packages } = await read(SHOP);
  expect(at('core').dependencies).toEqual([
    { name: 'org:unit', range: '5', scope: 'dev' },
    { name: 'org:from-bom', scope: 'runtime' },
    { name: 'org:servlet', range: '[3,4)', scope: 'build' },
    { name: 'org:extra', scope: 'optional' },
  ]);
  const graph = await maven.lockfiles[0].read(source, 'core/pom.xml', packages);
  expect(graph.packages.map(({ version }) => version)).toEqual([
    '5',
    undefined,
    undefined,
    undefined,
  ]);
  expect(graph.importers[0].dependencies[0]).toEqual({ id: 'org:unit:5', dev: true });
  expect(await maven.lockfiles[0].read(source, 'apps/web/pom.xml', packages)).toBeUndefined();
});

test('another version of a sibling is not local', async () => {
  const { at } = await read(SHOP);
  expect(at('bench').dependencies.map(({ local }) => local)).toEqual(['core/pom.xml', undefined]);
});

test('commands go through the reactor only when a sibling is needed', async () => {
  const { commands } = await read(SHOP);
  expect(commands('.')).toEqual(['./mvnw package', './mvnw test']);
  expect(commands('core')).toEqual(['../mvnw package', '../mvnw test']);
  expect(commands('apps')[0]).toBe('../mvnw -f ../pom.xml -pl :apps,:web -am package');
  expect(commands('bench')[1]).toBe('../mvnw -f ../pom.xml -P extra -pl :bench -am test');
  expect(commands('apps/web')[2]).toBe(
    '../../mvnw -f ../../pom.xml -pl :web -am install -DskipTests && ../../mvnw spring-boot:run',
  );
});

test("a parent and a bill of materials are found among the reactor's modules", async () => {
  const { at, commands } = await read({
    'pom.xml': pom('shop:all:1.0', modules('parent', 'bom/pom.xml', 'app')),
    'parent/pom.xml': pom(
      'shop:root:1.0',
      manages(dependency('shop:bom:1.0', { scope: 'import' })),
    ),
    'bom/pom.xml': pom('shop:bom:1.0', manages(dependency('org:json:2'))),
    'app/pom.xml': child('app', uses(dependency('org:json'))),
  });
  expect(at('app').dependencies).toEqual([{ name: 'org:json', range: '2', scope: 'runtime' }]);
  expect(commands('app')[0]).toBe('mvn -f ../pom.xml -pl :app -am package');
});

test("the compiler plugin's own setting outranks the property", async () => {
  const { at } = await read({
    'pom.xml': pom(
      'a:a:1',
      tags({ properties: tags({ 'maven.compiler.release': 11 }) }) +
        plugin(
          'org.apache.maven.plugins:maven-compiler-plugin',
          tags({ configuration: tags({ release: 21 }) }),
        ),
    ),
  });
  expect(at('.').runtimes).toEqual([{ name: 'java', version: '21', source: 'pom.xml' }]);
});

test('cycles of modules, parents and properties end', async () => {
  const properties = tags({ properties: tags({ v: '${v}${v}' }) });
  const { packages } = await read({
    'a/pom.xml': pom('g:a:${v}', tags({ parent: id('g:b') }) + modules('../b') + properties),
    'b/pom.xml': pom('g:b:1', tags({ parent: id('g:a') }) + modules('../a')),
  });
  expect(packages.map(({ name, version }) => [name, version])).toEqual([
    ['g:a', undefined],
    ['g:b', '1'],
  ]);
});

test('a bad file costs only its own facts, and fixtures are left unread', async () => {
  const { packages, source } = await read({
    'pom.xml': pom('g:a:1', tags({ modelVersion: '5.0.0' })),
    'broken/pom.xml': '<project>\n<name>',
    'other/pom.xml': '<settings/>',
    'src/test/resources/pom.xml': '<',
  });
  expect(packages).toHaveLength(1);
  expect(source.warnings()).toEqual([
    'broken/pom.xml:2: invalid XML: missing end tag',
    'other/pom.xml: not a Maven project',
    'pom.xml: unknown model version, read as 4.1.0',
  ]);
});
