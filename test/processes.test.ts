import { chmodSync } from 'node:fs';
import { inCheckout, outputOf, run, start } from './support/programs.ts';
import { cleanEnv, folderWith, repositoryWith } from './support/repository.ts';
import { dyingAtRename } from './support/sabotage.ts';

const CLI = [process.execPath, inCheckout('apps/cli/bin/codegenie.js')];
const env = cleanEnv();
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

test('the built CLI finds the repository around the current folder, and every probe works', async () => {
  const folder = repositoryWith({
    'go.mod': 'module app\n',
    'src/main.go': 'package main\n',
    'a/package.json': '{ // a comment\n"name": "a" }',
    'b/pom.xml': '<project><groupId>g</groupId><artifactId>b</artifactId></project>',
    'c/pyproject.toml': '[project]\nname = "c"\n',
    Dockerfile: 'FROM scratch\n',
  });
  const printed = await outputOf([...CLI, 'gather', '--json'], { cwd: folder.path('src'), env });
  const { probes } = JSON.parse(printed);
  expect(Object.values(probes).filter(({ confidence }) => confidence !== 'high')).toEqual([]);
  expect(probes.workspaces.facts.packages.map(({ name }) => name)).toEqual([
    'app',
    'a',
    'g:b',
    'c',
  ]);
});

test('the built CLI runs from its bytecode', async () => {
  const folder = folderWith({
    'watch.cjs': `const vm = require('node:vm');
const verdicts = new Set();
vm.Script = class extends vm.Script {
  constructor(...args) { super(...args); verdicts.add(this.cachedDataRejected ? 'refused' : 'taken'); }
};
process.on('exit', () => console.log(...verdicts));`,
  });
  const command = [process.execPath, '--require', './watch.cjs', CLI[1], 'graph', 'schema'];
  expect(await outputOf(command, { cwd: folder.root, env })).toMatch(/\ntaken\n$/);
});

test('runs at the same time all succeed, and each is recorded', async () => {
  const folder = repositoryWith({ 'package.json': { name: 'app' } });
  const options = { cwd: folder.root, env };
  const tasks = ['build', 'test', 'docs', 'deploy', 'build', 'test'];
  await Promise.all(tasks.map((task) => outputOf([...CLI, 'gather', '--task', task], options)));
  expect(await outputOf([...CLI, 'audit', 'verify'], options)).toBe(
    '6 runs checked, 0 mismatches.\n',
  );
  expect(folder.git('status', '--short')).toBe('');
});

test('a kill in the middle of writing loses nothing', async () => {
  const folder = repositoryWith({ 'package.json': { name: 'app', version: '0.0.0' } });
  const options = { cwd: folder.root, env };
  await outputOf([...CLI, 'gather'], options);

  let renames = 0;
  for (let code = null; code !== 0; renames += 2) {
    const version = `1.0.${renames}`;
    folder.write({ 'package.json': { name: 'app', version } });
    const doomed = { ...env, ...dyingAtRename(renames) };
    ({ code } = await run([...CLI, 'gather'], { ...options, env: doomed }));
    await outputOf([...CLI, 'audit', 'verify'], options);
    expect(await outputOf([...CLI, 'gather', '--json'], options)).toContain(`"${version}"`);
    expect(folder.filesIn('.codegenie/context').filter((name) => /tmp$|lock-/.test(name))).toEqual(
      [],
    );
  }
  expect(renames).toBeGreaterThan(6);
});

test('Ctrl-C exits 130, and leaves no process behind', async () => {
  const folder = repositoryWith();
  const slowGit = folderWith({
    git: `#!/bin/sh\ntrap '' TERM\necho $$ >> ${folder.path('pids')}\nexec sleep 60\n`,
  });
  chmodSync(slowGit.path('git'), 0o755);
  const { child, ended } = start([...CLI, 'gather'], {
    cwd: folder.root,
    env: { ...env, PATH: `${slowGit.root}:${env.PATH}` },
  });
  while (!folder.has('pids')) await pause(20);
  child.kill('SIGINT');

  expect(await ended).toEqual({ code: 130, stdout: '', stderr: 'codegenie: Cancelled.\n' });
  for (const pid of folder.read('pids').trim().split('\n')) {
    expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
  }
});
