import { runProbe } from '../run-probe.ts';
import { ci } from './index.ts';

async function read(files) {
  const { schemaSlice, rawArtifacts, warnings } = await runProbe(ci, files);
  return { ...ci.schema.parse(schemaSlice), jobs: rawArtifacts.jobs?.[0].jobs, warnings };
}

describe('GitHub Actions', () => {
  test('reads triggers, runners, commands and actions, but no values', async () => {
    const result = await read({
      '.github/workflows/audit.yml': 'on: [schedule]\njobs: {audit: {uses: ./shared.yml}}',
      '.github/workflows/off.yml': '# on: push',
      '.github/workflows/test.yaml': `
name: Test
on: {push: {branches: [main]}, pull_request: }
jobs:
  unit:
    runs-on: \${{ matrix.os }}
    strategy: {matrix: {os: [linux], include: [{os: windows}]}}
    env: {KEY: hidden}
    steps:
      - {uses: actions/checkout@v4, with: {key: hidden}}
      - run: npm test
  lint: {runs-on: {group: large}, container: {image: node:22}}`,
    });
    const provider = 'github-actions';
    expect(result).toEqual({
      pipelines: [
        {
          provider,
          source: '.github/workflows/test.yaml',
          name: 'Test',
          triggers: ['push', 'pull_request'],
          jobs: ['unit', 'lint'],
        },
        {
          provider,
          source: '.github/workflows/audit.yml',
          triggers: ['schedule'],
          jobs: ['audit'],
        },
      ],
      jobs: [
        {
          name: 'unit',
          runner: ['linux', 'windows'],
          commands: ['npm test'],
          uses: ['actions/checkout@v4'],
        },
        { name: 'lint', runner: ['large'], image: 'node:22' },
      ],
      warnings: [],
    });
  });

  test('warns of a file that is no workflow', async () => {
    const { warnings } = await read({ '.github/workflows/a.yml': 'on: push' });
    expect(warnings).toEqual(['.github/workflows/a.yml: not a workflow: it has no jobs']);
  });
});

describe('GitLab CI', () => {
  test('resolves includes, extends, anchors, references and defaults', async () => {
    const { pipelines, jobs, warnings } = await read({
      '.gitlab-ci.yml': `
include:
  - local: /ci/*.yml
  - {project: group/shared, file: [scan.yml]}
  - https://example.test/remote.yml?key=hidden
default: {image: node:22, before_script: [npm ci]}
.report: &report [echo done]
test:
  extends: [.remote, .base]
  script: [!reference [.setup, script], !reference [.remote, script], npm test, *report]
lint: {stage: check}
child: {trigger: {include: child.yml}}`,
      'ci/base.yml': `
spec: {inputs: }
---
include: .gitlab-ci.yml
.setup: {script: [make setup]}
.base: {tags: [docker], image: {name: node:20}}
lint: {stage: test, inherit: {default: [image]}, script: npm run lint}`,
      'ci/deeper/unused.yml': 'unused: {script: [exit]}',
    });
    expect(pipelines).toEqual([
      {
        provider: 'gitlab',
        source: '.gitlab-ci.yml',
        includes: ['group/shared:scan.yml', 'https://example.test/remote.yml'],
        jobs: ['lint', 'test', 'child'],
      },
    ]);
    expect(jobs).toEqual([
      {
        name: 'lint',
        source: 'ci/base.yml',
        stage: 'check',
        image: 'node:22',
        commands: ['npm run lint'],
      },
      {
        name: 'test',
        runner: ['docker'],
        image: 'node:20',
        commands: ['npm ci', 'make setup', 'npm test', 'echo done'],
      },
      { name: 'child', uses: ['child.yml'] },
    ]);
    expect(warnings).toEqual([]);
  });

  test('lets ** cross folders in the middle of a name', async () => {
    const files = { '.gitlab-ci.yml': 'include: ci/**.yml', 'ci/a/b.yml': 'b: {script: b}' };
    expect((await read(files)).pipelines[0].jobs).toEqual(['b']);
  });

  const multiplying = Array.from(
    { length: 10 },
    (_, n) => `.l${n}: {s: [${Array(9).fill(`!reference [.l${n + 1}, s]`)}]}`,
  ).join('\n');

  test.each([
    ['a: {extends: a}', 'extends or !reference is circular or too deep'],
    [`${multiplying}\na: {script: !reference [.l0, s]}`, 'extends or !reference expands too far'],
    ['include: gone.yml\na: {script: a}', 'includes a local file that is missing'],
  ])('keeps the names of jobs that it cannot resolve %#', async (config, cause) => {
    const { pipelines, warnings } = await read({ '.gitlab-ci.yml': config });
    expect([pipelines[0].jobs, warnings]).toEqual([['a'], [`.gitlab-ci.yml: ${cause}`]]);
  });
});

describe('CircleCI', () => {
  test('opens executors, commands and conditions, and names orbs', async () => {
    const { jobs } = await read({
      '.circleci/settings.yml': 'unrelated: true',
      '.circleci/config.yml': `
version: 2.1
orbs: {node: circleci/node@5}
executors: {linux: {docker: [{image: cimg/base}, {image: postgres}]}}
commands: {setup: {steps: [node/install, {run: npm ci}, setup]}}
jobs:
  test:
    executor: linux
    steps: [checkout, setup, {when: {steps: [{run: {command: npm test}}]}}]
  pack: {machine: {image: ubuntu}}
workflows: {version: 2, main: {jobs: [test, {node/run: {name: x}}]}}`,
    });
    expect(jobs).toEqual([
      {
        name: 'test',
        image: 'cimg/base',
        commands: ['npm ci', 'npm test'],
        uses: ['circleci/node@5'],
      },
      { name: 'pack', runner: ['machine'], image: 'ubuntu' },
      { name: 'node/run', uses: ['circleci/node@5'] },
    ]);
  });

  test('warns of an unknown version', async () => {
    const { warnings } = await read({ '.circleci/config.yml': 'version: 3' });
    expect(warnings).toEqual(['.circleci/config.yml: unknown CircleCI configuration version']);
  });
});

test('knows other systems by their file', async () => {
  const paths = ['Jenkinsfile', '.woodpecker/a.yml', 'azure-pipelines.yml', 'vendor/x/Jenkinsfile'];
  expect((await read(Object.fromEntries(paths.map((path) => [path, ''])))).pipelines).toEqual([
    { provider: 'jenkins', source: 'Jenkinsfile' },
    { provider: 'azure-pipelines', source: 'azure-pipelines.yml' },
    { provider: 'woodpecker', source: '.woodpecker/a.yml' },
  ]);
});
