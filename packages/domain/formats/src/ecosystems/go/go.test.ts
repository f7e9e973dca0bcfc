import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { go } from './index.ts';

async function read(files) {
  const source = openSource(memorySnapshot(files));
  return { source, ...(await go.readProject(source)) };
}

const app = {
  'go.mod': `module "example.test/app/v2" // quoted
go 1.24
toolchain go1.24.2
require ()
require (
  example.test/web v1.2.0
  example.test/old v1.0.0
  example.test/lib v0.0.0
  example.test/deep v0.3.0 // indirect
  example.test/gen v0.9.0 // indirect; for generate
)
tool example.test/gen/cmd/gen
replace example.test/old v1.0.0 => example.test/fork v1.0.1
replace example.test/web v1.1.0 => example.test/web v1.1.1
replace example.test/lib => ./lib`.replaceAll('\n', '\r\n'),
  'lib/go.mod': 'module example.test/lib',
  'docs/go.mod': '',
  'testdata/go.mod': 'module input',
};

test('reads a module with its replacements and tools', async () => {
  const { packages, source } = await read(app);
  expect(packages.map(({ name }) => name)).toEqual(['example.test/app/v2', 'example.test/lib']);
  expect(packages[0].runtimes.map(({ version }) => version)).toEqual(['1.24', 'go1.24.2']);
  expect(packages[0].dependencies).toEqual([
    { name: 'example.test/web', range: 'v1.2.0', scope: 'runtime' },
    { name: 'example.test/fork', alias: 'example.test/old', range: 'v1.0.1', scope: 'runtime' },
    { name: 'example.test/lib', local: 'lib/go.mod', scope: 'runtime' },
    { name: 'example.test/gen', range: 'v0.9.0', scope: 'dev' },
  ]);
  expect(source.warnings()).toEqual([]);
});

test('locks indirect modules without an importer', async () => {
  const { packages, source } = await read(app);
  const graph = await go.lockfiles[0].read(source, 'go.mod', packages);
  expect(graph.packages.map(({ name, version }) => `${name} ${version}`)).toEqual([
    'example.test/web v1.2.0',
    'example.test/fork v1.0.1',
    'example.test/deep v0.3.0',
    'example.test/gen v0.9.0',
  ]);
  expect(graph.importers[0].dependencies).toEqual([
    { id: 'example.test/web', dev: false },
    { id: 'example.test/old', dev: false },
    { id: 'example.test/gen', dev: true },
  ]);
});

test('a workspace links its modules, overrides replacements, and is turned off for others', async () => {
  const { packages, workspaces, source } = await read({
    'go.work': 'go 1.23\nuse (\n./a\n"./b"\n)\nreplace x.test/x => x.test/x v1.5.0',
    'a/go.mod': 'module a\nrequire b v0.0.0\nrequire x.test/x v1.0.0\nreplace x.test/x => ../x',
    'b/go.mod': 'module b',
    'c/go.mod': 'module c',
  });
  expect(workspaces).toEqual([{ tool: 'go', path: '.', source: 'go.work' }]);
  expect(packages[0].dependencies[0].local).toBe('b/go.mod');
  expect(packages.map(({ commands }) => commands[1].command)).toEqual([
    'go build ./...',
    'go build ./...',
    'GOWORK=off go build ./...',
  ]);
  expect((await go.lockfiles[0].read(source, 'a/go.mod', packages)).packages).toMatchObject([
    { name: 'x.test/x', version: 'v1.5.0' },
  ]);
});

test('finds the programs that Go builds', async () => {
  const main = 'package main\n\nfunc main() {}\n';
  const { packages, source } = await read({
    ...app,
    'main.go': `/* ${'package other\n'.repeat(400)} */\n${main}`,
    'cmd/my tool/flags.go': 'package main\n',
    'cmd/my tool/run.go': main,
    'cmd/tagged/main.go': `//go:build linux\n\n${main}`,
    'gen/main.go': `//go:build ignore\n\n${main}`,
    'store/make.go': `// +build generate\n\n${main}`,
    'store/store.go': 'package store\n',
    'check/main_test.go': main,
    'testdata/main.go': main,
  });
  const found = await go.entryPoints.find(source, packages[0], source.files);
  expect(found.map(({ name, target, command }) => [name, target, command])).toEqual([
    ['my tool', 'cmd/my tool/run.go', "go run './cmd/my tool'"],
    ['tagged', 'cmd/tagged/main.go', undefined],
    ['app', 'main.go', 'go run .'],
  ]);
});

test.each([
  ['go 1.22', 'go.mod: no module directive'],
  ['module a\nrequire (\nb v1.0.0', 'go.mod:2: a block is never closed'],
  ['module "a', 'go.mod:1: a string is never closed'],
  ['module a\nrequire b', 'go.mod:2: expected a module path and a version'],
  ['module a\nreplace b', 'go.mod:2: expected a module, => and its replacement'],
])('warns of a bad go.mod %#', async (text, warning) => {
  expect((await read({ 'go.mod': text })).source.warnings()).toEqual([warning]);
});
