/*
 * What `npm start`, `npm test` and their like run. It installs and builds when that is needed, so it
 * is plain JavaScript that imports nothing but Node.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CLI = join(ROOT, 'apps/cli/bin/codegenie.js');
const BUILD_STAMP = 'node_modules/.build-stamp';
const CLI_BUNDLE = 'apps/cli/dist';
const BUILT = [
  CLI_BUNDLE,
  'apps/agent/dist',
  'packages/sdk/dist',
  'packages/application/probes/dist',
];
const BENCHMARKS = [
  'doors',
  'gather',
  'accuracy',
  'graph',
  'faults',
  'gates',
  'localisation',
  'search',
  'mcp',
  'dashboard',
  'hook',
  'fleet',
  'resume',
  'tool-calls',
  'prompt',
];
const NOT_SOURCE = /^(?:\.|node_modules$|dist$)|\.(?:test|generated)\./;

/** An outer `npm install --global` or `--omit=dev` must not decide how we install. */
const OUTER_SETTING = /^npm_config_(?:global|location|prefix|omit|production|ignore_scripts)$/i;

/** Standard output is kept for the CLI's own answer. */
const ASIDE = { stdio: ['ignore', 2, 2] };

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name))),
  PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
  // Installing runs `prepare`, which would come back here.
  CODEGENIE_SETTING_UP: '1',
};

const tasks = {
  prepare: () => process.env.CODEGENIE_SETTING_UP || setUpCli(),
  build: setUp,
  start(args) {
    setUp();
    // Ctrl-C reaches the CLI too, which decides what it means.
    process.on('SIGINT', () => {});
    run([process.execPath, CLI, ...args], { cwd: process.env.INIT_CWD, env: process.env });
  },
  test(args) {
    setUp();
    installHooks();
    run(turboOf(['lint', 'typecheck', 'typecheck:page', 'layers', 'fence', 'secrets', 'site']));
    run(['pnpm', '--silent', 'unit', ...(args.length > 0 ? args : ['--coverage'])], {
      env: { ...env, CODEGENIE_TEST_FOLDER: folderInMemory() },
    });
  },
  package(args) {
    setUp();
    run(['tsx', 'tools/build/package.ts', ...args]);
  },
  bench([name, ...args]) {
    if (!BENCHMARKS.includes(name)) {
      console.error(`Usage: npm run bench -- <${BENCHMARKS.join('|')}> [options] <repository>…`);
      process.exit(2);
    }
    setUp();
    run(['tsx', join(ROOT, `bench/${name}.ts`), ...args], { cwd: process.env.INIT_CWD });
  },
};

const [task, ...args] = process.argv.slice(2);
tasks[task](args);

function setUp() {
  install();
  if (!isBuilt(BUILT)) build(BUILT);
}

/** All that an install from a git URL keeps. npm asks for it twice. */
function setUpCli() {
  if (isBuilt([CLI_BUNDLE])) return;
  install('--filter=codegenie...');
  build([CLI_BUNDLE], '--filter=codegenie');
}

function install(...filters) {
  if (textOf('node_modules/.pnpm/lock.yaml') === textOf('pnpm-lock.yaml')) return;
  console.error('Installing the dependencies…');
  const { packageManager } = JSON.parse(textOf('package.json'));
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  run(['npx', '--yes', packageManager, 'install', '--loglevel=error', ...flags, ...filters], ASIDE);
}

function build(folders, ...filters) {
  console.error('Building…');
  const stamp = stampOfSources();
  const { status, output } = attempt([...turboOf(['build']), ...filters], { stdio: 'pipe' });
  if (status !== 0) {
    process.stderr.write(output?.join('') ?? '');
    process.exit(status ?? 1);
  }
  writeFileSync(join(ROOT, BUILD_STAMP), [stamp, ...folders].join('\n'));
}

function isBuilt(folders) {
  const [stamp, ...built] = textOf(BUILD_STAMP)?.split('\n') ?? [];
  const isThere = (folder) => built.includes(folder) && existsSync(join(ROOT, folder));
  return folders.every(isThere) && stamp === stampOfSources();
}

function installHooks() {
  if (process.env.CI || !existsSync(join(ROOT, '.git'))) return;
  run(['git', 'config', 'core.hooksPath', '.githooks']);
}

/** Tests write, sync and remove thousands of files. Undefined if they have to use the disk. */
function folderInMemory() {
  try {
    const { bavail, bsize } = statfsSync('/dev/shm');
    if (bavail * bsize < 2 ** 30) return undefined;
    const folder = mkdtempSync('/dev/shm/codegenie-');
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    // Tests run the programs that they write, which some mounts forbid.
    const program = join(folder, 'program');
    writeFileSync(program, '#!/bin/sh\n', { mode: 0o700 });
    return spawnSync(program).status === 0 ? folder : undefined;
  } catch {
    return undefined;
  }
}

function turboOf(tasks) {
  return ['turbo', 'run', ...tasks, '--output-logs=errors-only', '--ui=stream'];
}

/** Quicker than asking turbo, which would add its own start to every `npm start`. */
function stampOfSources() {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(path);
    if (stats.isFile()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
    else for (const name of readdirSync(path)) if (!NOT_SOURCE.test(name)) add(join(path, name));
  };
  for (const path of ['apps', 'packages', 'tools', 'pnpm-lock.yaml']) add(join(ROOT, path));
  return hash.digest('hex');
}

function textOf(path) {
  return existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : undefined;
}

/** Runs a program, and ends this one if it fails. */
function run(argv, options) {
  const { status } = attempt(argv, options);
  if (status !== 0) process.exit(status ?? 1);
}

function attempt([program, ...args], options) {
  const result = spawnSync(program, args, { cwd: ROOT, env, stdio: 'inherit', ...options });
  if (result.error) console.error(`Cannot run ${program}: ${result.error.message}`);
  return result;
}
