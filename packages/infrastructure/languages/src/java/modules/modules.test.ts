import { repositoriesOf } from '../../../test/module-rules.ts';
import { openJavaModules } from './index.ts';

const repository = repositoriesOf(openJavaModules, (path) => !/\.(?:java|kt)$/.test(path));

const MAIN = 'src/main/java';
const TEST = 'src/test/java';

function pom(name, { needs = [], modules = [] } = {}) {
  const artifact = (id) => `<groupId>g</groupId><artifactId>${id}</artifactId>`;
  const dependencies = needs.map((id) => `<dependency>${artifact(id)}</dependency>`);
  return `<project>${artifact(name)}
    <modules>${modules.map((module) => `<module>${module}</module>`).join('')}</modules>
    <dependencies>${dependencies.join('')}</dependencies></project>`;
}

test('classes, packages and what is from elsewhere', async () => {
  const { check } = await repository(
    `${MAIN}/com/x/A.java ${MAIN}/com/x/util/B.java src/main/kotlin/com/k/K.kt
    ${MAIN}/javax/inject/Named.java`,
  );
  check(`${MAIN}/com/x/A.java`, {
    'com.x.util.B': `${MAIN}/com/x/util/B.java`,
    'com.x.util.Generated': [`${MAIN}/com/x/util`],
    'com.x.util.*': [`${MAIN}/com/x/util`],
    'com.k.K': 'src/main/kotlin/com/k/K.kt',
    'util.B': 'java:util',
    'x.util.*': 'java:x.util',
    'java.util.List': 'java:java.util',
    'javax.inject.Named': `${MAIN}/javax/inject/Named.java`,
    'javax.inject.Inject': 'java:javax.inject',
    '=not.its.folder': [`${MAIN}/com/x`],
    B: 'missing',
  });
});

test('tests see the product, and the product sees no test', async () => {
  const { check } = await repository(
    `${MAIN}/p/A.java ${TEST}/p/T.java ${TEST}/q/U.java src/testFixtures/java/p/F.java
    ${MAIN}/D.java ${TEST}/E.java other/${MAIN}/G.java`,
  );
  check(`${MAIN}/p/A.java`, { '=p': [`${MAIN}/p`], 'q.U': 'java:q', 'p.T': [`${MAIN}/p`] });
  check(`${TEST}/p/T.java`, { '=p': [`${TEST}/p`, 'src/testFixtures/java/p', `${MAIN}/p`] });
  check(`${TEST}/E.java`, { '=': [TEST, MAIN] });
});

test('variants of a class in one module', async () => {
  const { check } = await repository(
    `${MAIN}/p/A.java ${MAIN}11/p/A.java src/debug/java/p/V.java src/release/java/p/V.java`,
  );
  check(`${TEST}/q/T.java`, {
    'p.A': `${MAIN}/p/A.java`,
    'p.V': 'missing',
    'p.*': [`${MAIN}/p`, `${MAIN}11/p`],
  });
  check(`${MAIN}11/q/B.java`, { 'p.A': `${MAIN}11/p/A.java` });
  check('src/debug/java/q/B.java', { 'p.V': 'src/debug/java/p/V.java' });
});

test('a class that exists once needs no build file', async () => {
  const { check, read } = await repository(
    `pom.xml a/pom.xml a/${MAIN}/p/A.java a/${MAIN}/p/package-info.java a/${TEST}/p/T.java
    b/build.gradle b/${MAIN}/p/B.java b/${MAIN}/p/package-info.java b/${TEST}/p/T.java`,
  );
  check(`b/${MAIN}/p/B.java`, {
    'p.A': `a/${MAIN}/p/A.java`,
    '=p': [`b/${MAIN}/p`, `a/${MAIN}/p`],
  });
  check(`b/${TEST}/p/T.java`, { '=p': [`b/${TEST}/p`, `b/${MAIN}/p`, `a/${MAIN}/p`] });
  expect(read).toEqual([]);
});

test('the product does not see examples, and nothing sees the input of tests', async () => {
  const { check } = await repository(
    `examples/a/${MAIN}/e/E.java src/test/resources/app/${MAIN}/org/junit/Test.java
    src/test/resources/org/stub/S.java`,
  );
  check(`${MAIN}/p/A.java`, { 'e.E': 'java:e' });
  check(`examples/b/${MAIN}/p/A.java`, { 'e.E': `examples/a/${MAIN}/e/E.java` });
  check(`${TEST}/p/T.java`, { 'org.junit.Test': 'java:org.junit', 'org.stub.S': 'java:org.stub' });
});

test('a Maven reactor decides between copies', async () => {
  const reactor = (at) => ({
    [`${at}pom.xml`]: pom('parent', { modules: ['lib', 'kit', 'app'] }),
    [`${at}lib/pom.xml`]: pom('lib'),
    [`${at}kit/pom.xml`]: pom('kit', { needs: ['lib'] }),
    [`${at}app/pom.xml`]: pom('app', { needs: ['kit'] }),
  });
  const { check } = await repository('lib/src/com/x/A.java android/lib/src/com/x/A.java', {
    ...reactor(''),
    ...reactor('android/'),
  });
  check('app/test/com/x/T.java', {
    'com.x.A': 'lib/src/com/x/A.java',
    '=com.x': ['app/test/com/x', 'lib/src/com/x'],
  });
  check('android/app/src/com/y/B.java', { 'com.x.*': ['android/lib/src/com/x'] });
  check('stray/src/com/y/B.java', { 'com.x.A': 'missing', 'com.x.*': 'missing' });
});

test('Gradle projects decide between copies, and a bad script costs only itself', async () => {
  const { check, warnings } = await repository(
    `a/${MAIN}/p/A.java b/${MAIN}/p/A.java a/build.gradle`,
    {
      'settings.gradle': "include 'a', 'b', 'c', 'd'",
      'b/build.gradle': 'dependencies {',
      'c/build.gradle': "dependencies { implementation project(':b') }",
      'd/build.gradle.kts': 'dependencies { testImplementation(projects.a) }',
    },
  );
  check(`c/${MAIN}/q/C.java`, { 'p.A': `b/${MAIN}/p/A.java` });
  check(`d/${TEST}/q/D.java`, { 'p.A': `a/${MAIN}/p/A.java` });
  check(`d/${MAIN}/q/D.java`, { 'p.A': 'missing' });
  expect(warnings).toEqual(['b/build.gradle:1: unbalanced braces']);
});

test.each([
  ['src', 'test', 'com/x'],
  ['java', 'javatests', 'com/x'],
  ['src/java', 'src/test', 'io/x'],
  ['src', 'test/src', 'br/com/x'],
  ['my-lib/code', 'my-lib/tests', 'org/x'],
  ['lib', 'test', 'app/x'],
])('sources in %s and tests in %s, under %s', async (main, tests, base) => {
  const name = base.replaceAll('/', '.');
  const { check } = await repository(`${main}/${base}/util/A.java ${tests}/${base}/util/T.java`);
  check(`${tests}/${base}/util/T.java`, {
    [`${name}.util.A`]: `${main}/${base}/util/A.java`,
    [`=${name}.util`]: [`${tests}/${base}/util`, `${main}/${base}/util`],
    'util.A': 'java:util',
  });
  check(`${main}/${base}/B.java`, { [`${name}.util.*`]: [`${main}/${base}/util`] });
});

test('short packages, in several programs with no build file', async () => {
  const { check } = await repository(
    'a/src/main/M.java a/src/util/U.java b/src/util/U.java java/util/List.java top/T.java',
  );
  check('a/src/main/M.java', {
    'util.U': 'a/src/util/U.java',
    'main.M': 'a/src/main/M.java',
    'top.T': 'top/T.java',
    'java.util.List': 'java:java.util',
  });
  check('M.java', { '=': ['.'], 'util.U': 'missing' });
});
