import { globMatcher, memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../source.ts';
import { readRuntimeVersions, readTaskRunners, runtimeFiles, taskFiles } from './index.ts';

function sourceOf(files, globs) {
  const snapshot = memorySnapshot(files);
  return openSource({ ...snapshot, files: snapshot.files.filter(globMatcher(globs)) });
}

async function commands(files) {
  const runners = await readTaskRunners(sourceOf(files, taskFiles));
  return runners.flatMap((runner) =>
    runner.commands.map(({ command, runs }) => (runs ? `${command} -> ${runs}` : command)),
  );
}

test('gives each folder its tool and commands', async () => {
  const files = {
    'api/GNUmakefile': 'test:\n\t@go test',
    'api/Makefile': 'unused:',
    'CMakeLists.txt': '',
    'lib/CMakeLists.txt': '',
    'vendor/x/Makefile': 'all:',
  };
  const source = 'api/GNUmakefile';
  expect(await readTaskRunners(sourceOf(files, taskFiles))).toEqual([
    { path: '.', tool: { name: 'cmake', source: 'CMakeLists.txt' }, commands: [] },
    {
      path: 'api',
      tool: { name: 'make', source },
      commands: [{ purpose: 'test', command: 'make test', runs: 'go test', source }],
    },
  ]);
});

test("finds a Makefile's real targets", async () => {
  const Makefile = `
include mk/lint.mk
URL := http://example.test
FLAGS = a:b
$(error no: $(shell date))
.PHONY: docs/site
define HELP
usage: make
endef
test-unit test: $(SOURCES:.c=.o) ## Runs: all
ifdef CI
\tcheck --ci
else
\tcheck
endif
scoped: FLAGS = c
build: ; cc \\
  main.c
%.o: %.c
$(BIN): main.o
app: main.o
out.txt:
stamp:
\ttouch $@
docs/site:`;
  const included = { 'mk/lint.mk': 'include mk/lint.mk\r\nlint:\r\n\tvet\r\n' };
  expect(await commands({ Makefile, ...included })).toEqual([
    'make build -> cc main.c',
    'make test',
    'make test-unit',
    'make lint -> vet',
    'make docs/site',
  ]);
});

test("finds a justfile's public recipes that need no argument", async () => {
  const justfile = `
set shell := ["sh", "-c"]
alias t := test
help := '''
usage: just
'''
import 'more.just'
mod web
# Don't skip: ever
@test filter="a:b" *rest: build
  cargo test

[private]
[unix]
hidden:
_hidden:
deploy target:
[unix]
build:
  make
[windows]
build:
  nmake`;
  expect(await commands({ justfile, 'more.just': 'lint:', 'web/mod.just': 'open:' })).toEqual([
    'just build',
    'just test -> cargo test',
    'just lint',
    'just web::open',
  ]);
});

test("finds a Taskfile's public tasks, included ones too", async () => {
  const files = {
    'Taskfile.yml': `
version: '3'
includes: {web: ./web, flat: {taskfile: ci/steps.yml, flatten: true, excludes: [skip]}}
tasks: {build: go build, test: {cmds: [{task: build}]}, 'run:*': a, hidden: {internal: true}}`,
    'ci/steps.yml': 'tasks: {lint: {cmd: vet}, skip: a}',
    'web/Taskfile.yml': 'tasks: {open: [a, b]}',
  };
  expect(await commands(files)).toEqual([
    'task build -> go build',
    'task test -> task build',
    'task lint -> vet',
    'task web:open',
    'task open',
  ]);
});

test('finds mise tasks in configuration and in scripts', async () => {
  const files = {
    '.config/mise.toml': '[tasks]\nbuild = "tsc"\nhidden = { run = "a", hide = true }',
    '.mise/tasks/test/unit.sh': '#!/bin/sh',
    '.mise/tasks/notes.txt': 'Notes',
    'mise-tasks/more.toml': '[lint]\nrun = ["vet"]',
    'web/mise.toml': '[tools]\nnode = "22"',
  };
  expect(await commands(files)).toEqual([
    'mise run build -> tsc',
    'mise run test:unit',
    'mise run lint -> vet',
  ]);
});

test('warns of an unknown version and of includes that multiply', async () => {
  const twice = (n) => [`${n}.just`, `mod a '${n + 1}.just'\nmod b '${n + 1}.just'`];
  const chain = Object.fromEntries(Array.from({ length: 40 }, (_, n) => twice(n)));
  const source = sourceOf(
    { ...chain, justfile: "import '0.just'", 'Taskfile.yml': 'version: 4' },
    taskFiles,
  );
  await readTaskRunners(source);
  expect(source.warnings()).toEqual([
    'Taskfile.yml: unknown Taskfile version',
    'justfile: more than the limit of 200 includes',
  ]);
});

test.each([
  ['.nvmrc', '# pinned\r\nlts/iron\r\nkey=value', ['node lts/iron']],
  ['api/.python-version', '3.12\n3.10\n', ['python 3.12', 'python 3.10']],
  ['rust-toolchain', 'nightly\n', ['rust nightly']],
  ['rust-toolchain.toml', '[toolchain]\nchannel = "1.80"', ['rust 1.80']],
  ['.tool-versions', 'nodejs 22.1.0 # a\ngolang 1.23\nshellcheck 0.9', ['node 22.1.0', 'go 1.23']],
  ['.sdkmanrc', 'java=21.0.2-tem\nmaven=3.9', ['java 21.0.2-tem']],
  ['.mise.toml', '[tools]\nnode = ["22"]\nruby = { version = "3.3" }', ['node 22', 'ruby 3.3']],
  ['fixtures/a/.nvmrc', '8', []],
])('reads the runtimes in %s', async (path, content, expected) => {
  const tools = await readRuntimeVersions(sourceOf({ [path]: content }, runtimeFiles));
  expect(tools.map(({ name, version }) => `${name} ${version}`)).toEqual(expected);
});
