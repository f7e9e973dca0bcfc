import { createHash } from 'node:crypto';
import { chmodSync, statSync } from 'node:fs';
import { gather } from '@codegenie/gather/use-cases';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { cleanEnv, folderWith, repositoryWith } from '../../../test/support/repository.ts';
import schema from '../src/repo-context.schema.generated.json' with { type: 'json' };
import { validateContext } from '../src/validate-context.ts';
import { wire } from '../src/wiring.ts';
import { notes, open, probeOf } from './open.ts';

const CONTEXT = '.codegenie/context';
const INDEX = `${CONTEXT}/repo-context.yaml`;
const modeOf = (folder, path) => statSync(folder.path(path)).mode & 0o777;

test('facts that cannot be saved are an error, or on request a warning', async () => {
  const repo = await open(folderWith({ 'a.js': '', [CONTEXT]: 'a file' }));
  await expect(repo.gather()).rejects.toMatchObject({ code: 'write_failed' });
  expect((await repo.gather({ allowUnsaved: true })).probes).toHaveProperty('language_detection');
  expect(repo.events.map(({ event }) => event)).toContain('cache.write_failed');
});

test('the index holds what gather returns, fits the schema, and leaves git clean', async () => {
  const folder = repositoryWith({ 'package.json': { name: 'on', version: '1.10' } });
  const context = await (await open(folder)).gather();
  expect(parse(folder.read(INDEX))).toEqual(context);
  expect(parse(folder.read(INDEX), { version: '1.1' })).toEqual(context);
  expect(new Ajv2020().validate(schema, context)).toBe(true);
  expect(folder.read(`${CONTEXT}/schema-version.txt`)).toBe('1\n');
  expect(folder.git('status', '--short')).toBe('');
});

test('the schema is strict about the envelope and built-in probes, and open to others', async () => {
  const context = await (await open(folderWith())).gather();
  const withProbe = (probe) => ({ ...context, probes: { ...context.probes, ...probe } });
  expect(await validateContext(withProbe({ mine: { facts: { any: 1 } } }))).toEqual([]);
  expect(await validateContext(withProbe({ ci: { facts: { pipelines: 1 } } }))).toEqual([
    '/probes/ci/facts/pipelines must be array',
  ]);
  expect(await validateContext({ ...context, extra: 1 })).toEqual([
    '/ must NOT have additional properties',
  ]);
});

test('an index that breaks its schema is kept aside, and the last valid one stays', async () => {
  const folder = folderWith();
  await (await open(folder)).gather();
  const valid = folder.read(INDEX);
  folder.write({ 'a.js': '' });

  const { signal } = new AbortController();
  const ports = (await wire({ root: folder.root, env: cleanEnv() })).portsForCall(signal);
  const spoiled = Object.create(ports, {
    validateContext: { value: (context) => validateContext({ ...context, schema_version: 0 }) },
  });
  await expect(gather.run(gather.input.parse({}), spoiled, signal)).rejects.toMatchObject({
    code: 'schema_violation',
  });
  expect([folder.read(INDEX), folder.has(`${INDEX}.invalid`)]).toEqual([valid, true]);
});

test('a monorepo of a hundred packages has an index under 20 KB, and the rest in raw/', async () => {
  const names = Array.from({ length: 100 }, (_, at) => `package-number-${at}`);
  const manifests = names.map((name, at) => [
    `packages/${name}/package.json`,
    {
      name: `@organisation/${name}`,
      main: 'dist/index.js',
      scripts: { build: 'tsc', test: 'jest', lint: 'eslint .' },
      dependencies: Object.fromEntries(
        names.slice(0, at % 20).map((n) => [`@organisation/${n}`, '*']),
      ),
    },
  ]);
  const folder = folderWith({
    'package.json': { workspaces: ['packages/*'] },
    ...Object.fromEntries(manifests),
  });
  const { facts, omitted, raw } = (await (await open(folder)).gather()).probes.workspaces;
  expect(statSync(folder.path(INDEX)).size).toBeLessThan(20_000);
  expect(facts.packages.length + omitted['facts.packages']).toBe(101);
  expect(JSON.parse(folder.read(`${CONTEXT}/${raw[0]}`)).facts.packages).toHaveLength(101);
});

test('no secret reaches any output or the cache', async () => {
  const [password, token] = ['correct-horse', `ghp_${'a1B2'.repeat(9)}`];
  const registry = `https://ci:${password}@registry.example.test`;
  const folder = repositoryWith({
    'package.json': {
      name: 'app',
      scripts: { release: `NPM_TOKEN=${password} npm publish`, test: `check ${token}` },
      dependencies: { jsonwebtoken: '9.0.0', inner: `${registry}/inner.tgz` },
    },
    'requirements.txt': `--index-url ${registry}/simple\nlib @ ${registry}/lib.whl\n`,
    '.github/workflows/ci.yml': `on: push\njobs:\n  a:\n    env: {KEY: ${token}}\n    steps:\n      - run: deploy --password ${password}\n`,
    Dockerfile: `FROM node\nENV API_KEY=${password}\nWORKDIR /home/node/app\n`,
  });
  const repo = await open(folder);
  const [context, { packages }] = [await repo.gather(), await repo.deps()];
  const written = folder.filesIn('.codegenie').map(folder.read);
  const everything = JSON.stringify([context, packages, repo.events, written]);
  expect(everything).not.toContain(password);
  expect(everything).not.toContain(token);
  expect(packages.map(({ name }) => name)).toContain('jsonwebtoken');
  expect(context.probes.deployment.facts.dockerfiles[0].workdir).toBe('/home/node/app');
});

test('everything written is private, also after a CI cache has widened the modes', async () => {
  const folder = folderWith();
  const repo = await open(folder);
  await repo.gather();
  expect(new Set(folder.filesIn('.codegenie').map((path) => modeOf(folder, path)))).toEqual(
    new Set([0o600]),
  );
  for (const path of [CONTEXT, '.codegenie/cache', INDEX]) chmodSync(folder.path(path), 0o755);
  await repo.gather();
  expect([CONTEXT, '.codegenie/cache', INDEX].map((path) => modeOf(folder, path))).toEqual([
    0o700, 0o700, 0o600,
  ]);
});

test.each(['.codegenie', CONTEXT, `${CONTEXT}/raw`, INDEX])(
  'a link at %s is refused',
  async (path) => {
    const [folder, outside] = [folderWith(), folderWith()];
    folder.link(path, outside.root);
    await expect((await open(folder)).gather()).rejects.toMatchObject({ code: 'symlink_refused' });
    expect(outside.list('.')).toEqual([]);
  },
);

test('raw files follow the probes of the latest run', async () => {
  const folder = folderWith();
  const run = async () => ({ schemaSlice: {}, rawArtifacts: { rows: [{ a: 1 }, { a: 2 }] } });
  await (await open(folder, { probes: [probeOf('mine', undefined, { run })] })).gather();
  expect(folder.read(`${CONTEXT}/raw/mine.rows.json`)).toBe('[\n  {"a":1},\n  {"a":2}\n]\n');
  await (await open(folder)).gather();
  expect(folder.has(`${CONTEXT}/raw/mine.rows.json`)).toBe(false);
});

describe('the audit trail', () => {
  async function afterRuns(texts, config = {}) {
    const folder = repositoryWith();
    const repo = await open(folder, { probes: [notes], config });
    for (const text of texts) folder.write({ 'notes.txt': text }) ?? (await repo.gather());
    return { folder, repo, records: folder.filesIn(`${CONTEXT}/runs`) };
  }

  test('records each run, and verifies older ones after the facts change', async () => {
    const { folder, repo, records } = await afterRuns(['one', 'two', 'two']);
    expect(await repo.auditVerify()).toEqual({ ok: true, runs: 3, mismatches: [] });
    expect(JSON.parse(folder.read(records[2]))).toMatchObject({
      version: 1,
      sha256: createHash('sha256').update(folder.read(INDEX)).digest('hex'),
      tools: [{ name: 'git', version: expect.stringMatching(/^\d+\./) }],
      probes: expect.arrayContaining([
        expect.objectContaining({ name: 'notes', execution: 'CacheHit' }),
      ]),
    });
  });

  test.each([
    ['repo-context.yaml', 'no recorded run wrote this content'],
    ['artifacts', 'was changed'],
    ['runs', 'the record is damaged'],
  ])('notices a change to %s', async (part, problem) => {
    const { folder, repo } = await afterRuns(['one']);
    const path = folder.filesIn(CONTEXT).find((name) => name.startsWith(`${CONTEXT}/${part}`));
    folder.write({ [path]: 'edited' });
    const { ok, mismatches } = await repo.auditVerify();
    expect([ok, mismatches[0].problem]).toEqual([false, expect.stringContaining(problem)]);
  });

  test('keeps as many runs as the configuration says, with their artifacts', async () => {
    const { folder, repo } = await afterRuns(['a', 'b', 'c', 'd'], { audit_keep_runs: 2 });
    expect(await repo.auditVerify()).toMatchObject({ ok: true, runs: 2 });
    expect(folder.list(`${CONTEXT}/artifacts`)).toHaveLength(2);
  });

  test('does not call an empty trail verified', async () => {
    await expect((await open(folderWith())).auditVerify()).rejects.toThrow('No run is recorded');
  });
});
