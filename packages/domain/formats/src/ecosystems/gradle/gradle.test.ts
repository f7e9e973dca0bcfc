import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { gradle } from './index.ts';

async function read(files) {
  const source = openSource(memorySnapshot(files));
  const project = await gradle.readProject(source);
  const at = (folder) => project.packages.find(({ path }) => path === folder);
  return {
    ...project,
    source,
    at,
    commands: (folder) => at(folder).commands.map(({ command }) => command),
    uses: (folder) =>
      at(folder).dependencies.map(
        ({ scope, name, local, range = '?' }) => `${scope} ${name} ${local ?? range}`,
      ),
    lock: (format, path) => gradle.lockfiles[format].read(source, path, project.packages),
  };
}

const SHOP = {
  gradlew: '',
  'gradle/wrapper/gradle-wrapper.properties':
    'distributionUrl=https\\://registry.example.test/gradle-8.14-rc-1-bin.zip',
  'gradle.properties': 'group=shop\nversion = 1.0\r\nlogVersion=2.0',
  'settings.gradle.kts': `
    rootProject.name = "shop"
    include(
      ":app", // ":old"
      ":core:data-model",
    )
    project(":app").projectDir = file("apps/main")
    includeBuild("money")`,
  'gradle/libs.versions.toml': `
    [versions]
    web = "3.1"
    java = "21"
    [libraries]
    web-core = { module = "org:web-core", version.ref = "web" }
    web_json = { group = "org", name = "web-json", version = { strictly = "[3,4)" } }
    unit = "org:unit:5.0"
    [bundles]
    web = ["web-core", "web_json"]
    [plugins]
    spotless = { id = "com.diffplug.spotless", version = "7" }`,
  'apps/main/build.gradle.kts': `
    plugins {
      application
      kotlin("jvm") version "2.1.0"
      alias(libs.plugins.spotless)
      id("org.unused") apply false
    }
    val logVersion: String by project
    kotlin { jvmToolchain(libs.versions.java.get().toInt()) }
    application { mainClass.set("shop.MainKt") }
    dependencies {
      implementation(projects.core.dataModel)
      implementation(libs.bundles.web)
      implementation("bank:money:1.0")
      runtimeOnly("org:log:$logVersion") { exclude(group = "org", module = "old") }
      testImplementation(libs.unit)
      testImplementation(kotlin("test"))
      constraints { implementation("org:only-constrained:1") }
    }`,
  'core/data-model/build.gradle.kts': 'plugins { `java-library` }',
  'money/settings.gradle': '',
  'money/build.gradle': "group = 'bank'",
};

describe('the Kotlin DSL', () => {
  test('settings give the workspace and its projects', async () => {
    const { workspaces, packages } = await read(SHOP);
    expect(workspaces).toEqual([{ tool: 'gradle', path: '.', source: 'settings.gradle.kts' }]);
    expect(packages.map(({ name, manifest }) => [name, manifest])).toEqual([
      ['shop:shop', 'settings.gradle.kts'],
      ['shop:app', 'apps/main/build.gradle.kts'],
      ['shop:data-model', 'core/data-model/build.gradle.kts'],
      ['bank:money', 'money/build.gradle'],
    ]);
  });

  test('dependencies come from accessors, the catalog and literals', async () => {
    expect((await read(SHOP)).uses('apps/main')).toEqual([
      'runtime shop:data-model core/data-model/build.gradle.kts',
      'runtime org:web-core 3.1',
      'runtime org:web-json [3,4)',
      'runtime bank:money money/build.gradle',
      'runtime org:log 2.0',
      'dev org:unit 5.0',
      'dev org.jetbrains.kotlin:kotlin-test ?',
    ]);
  });

  test('plugins, tools and commands', async () => {
    const { at, commands } = await read(SHOP);
    expect(at('apps/main')).toMatchObject({
      version: '1.0',
      plugins: ['application', 'org.jetbrains.kotlin.jvm', 'com.diffplug.spotless'],
      tools: [{ name: 'gradle', version: '8.14-rc-1' }],
      runtimes: [{ name: 'java', version: '21' }],
      entryPoints: [{ target: 'shop.MainKt', command: '../../gradlew run' }],
    });
    expect(commands('.')).toEqual(
      ['build', 'test', 'check', 'spotlessCheck', 'spotlessApply'].map(
        (task) => `./gradlew ${task}`,
      ),
    );
    expect(commands('money')).toEqual([]);
  });

  test('a source set of tests makes its dependencies dev', async () => {
    const { uses } = await read({
      'build.gradle.kts': `kotlin { sourceSets {
        commonMain.dependencies { api("org:a:1") }
        val jvmTest by getting { dependencies { implementation("org:b:1") } }
      } }`,
    });
    expect(uses('.')).toEqual(['runtime org:a 1', 'dev org:b 1']);
  });
});

describe('the Groovy DSL', () => {
  test('notations and variables', async () => {
    const { uses, at } = await read({
      'build.gradle': `
        buildscript { dependencies { classpath 'org:plugin:1' } }
        apply plugin: 'java'
        sourceCompatibility = JavaVersion.VERSION_1_8
        ext { one = '1.0'; computed = one + '-x' }
        ext.set('two', '2.0')
        def pattern = ~/it's {/
        /* dependencies { api 'org:commented:1' } */
        dependencies {
          api "org:a:\${one}",
              "org:b:\${property('two')}:linux@zip"
          compileOnly group: 'org', name: 'c', version: two
          if (fast) { implementation "org:d:$computed" }
          checkstyle 'org:e:1.+'
        }`,
    });
    expect(uses('.')).toEqual([
      'build org:plugin 1',
      'runtime org:a 1.0',
      'runtime org:b 2.0',
      'build org:c 2.0',
      'runtime org:d ?',
      'dev org:e 1.+',
    ]);
    expect(at('.').runtimes[0].version).toBe('1.8');
  });

  test("the root's blocks, applied scripts and convention plugins configure a project", async () => {
    const { at, uses, commands } = await read({
      'main/settings.gradle': `
        include 'a'
        includeFlat 'b'
        project(':a').buildFileName = 'a.gradle'
        dependencyResolutionManagement { versionCatalogs { tools { from(files('tools.versions.toml')) } } }`,
      'main/tools.versions.toml': '[libraries]\nlint = "org:lint:1"',
      'main/build.gradle': `
        ext.unit = '4'
        subprojects {
          apply plugin: 'java'
          if (name == 'b') { dependencies { api 'org:picked:1' } }
        }
        project(':a') { dependencies { api project(path: ':b') } }`,
      'main/a/a.gradle': `plugins { id 'our.tests' }\napply from: "$rootDir/lint.gradle"`,
      'main/lint.gradle': "apply from: '../lint.gradle'\ndependencies { lint tools.lint }",
      'main/buildSrc/src/main/groovy/our.tests.gradle':
        'dependencies { testImplementation "org:unit:$unit" }',
      'b/build.gradle': '',
    });
    expect(uses('main/a')).toEqual([
      'runtime :b b/build.gradle',
      'dev org:unit 4',
      'dev org:lint 1',
    ]);
    expect(at('main').plugins).toEqual([]);
    expect(commands('b')[0]).toBe('gradle -p ../main :b:build');
  });

  test('a bad script costs only its own facts', async () => {
    const { packages, source } = await read({
      'a/build.gradle': '\ndependencies {',
      'b/build.gradle': '}',
      'c/build.gradle': '{'.repeat(100_000),
    });
    expect(packages).toHaveLength(3);
    expect(source.warnings()).toEqual([
      'a/build.gradle:2: unbalanced braces',
      'b/build.gradle:1: unbalanced braces',
      'c/build.gradle:1: nested deeper than the limit of 100 levels',
    ]);
  });
});

describe('locked versions', () => {
  const LOCKFILE = 'apps/main/gradle.lockfile';
  const CATALOG = 'gradle/libs.versions.toml';

  test('a catalog pins what it does not leave to a range', async () => {
    const graph = await (await read(SHOP)).lock(1, CATALOG);
    expect(graph.packages.map(({ version }) => version)).toEqual(['3.1', undefined, '5.0']);
    expect(graph.importers).toHaveLength(1);
    expect(graph.importers[0].dependencies.at(-1)).toEqual({ id: 'org:unit:5.0', dev: true });
  });

  test('a lockfile takes the place of the catalog', async () => {
    const { lock } = await read({
      ...SHOP,
      [LOCKFILE]: [
        '# A comment',
        'org:web-core:3.2=compileClasspath,testRuntimeClasspath',
        'org:matchers:1.0=testCompileClasspath,testRuntimeClasspath',
        'empty=annotationProcessor',
      ].join('\r\n'),
    });
    expect(await lock(0, LOCKFILE)).toEqual({
      importers: [
        {
          manifest: 'apps/main/build.gradle.kts',
          dependencies: [{ id: 'org:web-core:3.2', dev: false }],
        },
      ],
      packages: [
        { id: 'org:web-core:3.2', name: 'org:web-core', version: '3.2', dependsOn: [], dev: false },
        { id: 'org:matchers:1.0', name: 'org:matchers', version: '1.0', dependsOn: [], dev: true },
      ],
    });
    expect(await lock(1, CATALOG)).toBeUndefined();
  });

  test('a lockfile in an unknown form warns', async () => {
    const { lock, source } = await read({ 'gradle.lockfile': '#\nversion: 2' });
    expect(await lock(0, 'gradle.lockfile')).toBeUndefined();
    expect(source.warnings()).toEqual(['gradle.lockfile:2: not a line of a Gradle lockfile']);
  });
});
