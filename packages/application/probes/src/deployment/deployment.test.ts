import { runProbe } from '../run-probe.ts';
import { deployment } from './index.ts';

async function facts(files) {
  const { schemaSlice, warnings } = await runProbe(deployment, files);
  expect(warnings).toEqual([]);
  return deployment.schema.parse(schemaSlice);
}

describe('Dockerfiles', () => {
  test('gives the last stage with what it inherits', async () => {
    const Dockerfile = `
ARG NODE=22
ARG MIRROR
FROM --platform=$BUILDPLATFORM golang:1.23 AS tools
EXPOSE 1
FROM \${MIRROR:+$MIRROR/}node:\${NODE}-\${FLAVOR:-slim} AS Base
ENV PORT=3000
WORKDIR /home/node/app
EXPOSE $PORT
CMD ["inherited"]
RUN <<EOF
FROM not-a-stage
EOF${' '}
from base
USER node
EXPOSE 9229/tcp
ENTRYPOINT ["node", \\
  "my server.js"]`;
    expect((await facts({ Dockerfile })).dockerfiles).toEqual([
      {
        source: 'Dockerfile',
        baseImage: 'node:22-slim',
        buildImages: ['golang:1.23'],
        stages: ['tools', 'Base'],
        workdir: '/home/node/app',
        user: 'node',
        ports: ['3000', '9229/tcp'],
        entrypoint: "node 'my server.js'",
      },
    ]);
  });

  test.each([
    ['ARG BASE\nFROM $BASE', { baseImage: '$BASE' }],
    ['FROM node AS node\nWORKDIR /a\nWORKDIR b', { baseImage: 'node', workdir: '/a/b' }],
    ['ARG U="app"\nFROM a\nARG U\nUSER $U', { user: 'app' }],
    ['ARG U=app\nFROM a\nUSER $U', { user: '$U' }],
    ['FROM a\nENV D=/env\nARG D=/arg\nWORKDIR $D', { workdir: '/env' }],
    ['FROM a\nCMD npm start\nENTRYPOINT ["tini"]', { cmd: 'npm start', entrypoint: 'tini' }],
    [
      '# escape=`\r\nFROM `\r\n  windows\r\nWORKDIR C:\\app\\',
      { baseImage: 'windows', workdir: 'C:\\app\\' },
    ],
  ])('reads %j', async (Dockerfile, expected) => {
    expect((await facts({ Dockerfile })).dockerfiles).toMatchObject([expected]);
  });

  test('tells variants from lookalikes', async () => {
    const { dockerfiles } = await facts({
      'api.Dockerfile': 'FROM a',
      Containerfile: 'FROM a',
      'build/Dockerfile.java': 'FROM a',
      'src/Dockerfile.java': 'class A { String a = """\nFROM a\n"""; }',
      'Dockerfile.dockerignore': 'dist',
      'Dockerfile.j2': 'FROM {{ a }}',
      'testdata/Dockerfile': 'FROM a',
    });
    expect(dockerfiles.map(({ source }) => source)).toEqual([
      'Containerfile',
      'api.Dockerfile',
      'build/Dockerfile.java',
    ]);
  });
});

test('reads Compose services', async () => {
  const { compose } = await facts({
    '.github/workflows/compose.yml': 'jobs: {}',
    'docker-compose.old.yml': 'db: {image: mysql}',
    'ops/compose.yaml': `
include: [{path: ../shared.yml}]
services:
  web:
    build: {context: .., dockerfile: web.Dockerfile}
    ports: ['80:80', {target: 53, published: 5353, protocol: udp}]
    depends_on: {db: {condition: service_healthy}}
    environment: {KEY: hidden}
  db: {extends: {service: base}, build: 'https://example.test/db.git'}`,
  });
  expect(compose).toEqual([
    { source: 'docker-compose.old.yml', services: [{ name: 'db', image: 'mysql' }] },
    {
      source: 'ops/compose.yaml',
      includes: ['shared.yml'],
      services: [
        {
          name: 'web',
          build: '.',
          dockerfile: 'web.Dockerfile',
          ports: ['80:80', '5353:53/udp'],
          dependsOn: ['db'],
        },
        { name: 'db', build: 'https://example.test/db.git', extends: 'base' },
      ],
    },
  ]);
});

const object = (kind, rest = '', apiVersion = 'v1') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: app}\n${rest}`;

test('finds Kubernetes objects by content, and is silent on other YAML', async () => {
  const { schemaSlice, rawArtifacts, warnings } = await runProbe(deployment, {
    'deploy/app.yml': [
      object('CronJob', 'spec: {job: {initContainers: [{image: a}], containers: [{image: b}]}}'),
      object('Secret', 'stringData: {key: hidden}'),
    ].join('\n---\n'),
    'deploy/unfilled.yaml': object('Pod', '{{- if .on }}\nspec: {}'),
    'catalog-info.yaml': object('Component', '', 'backstage.io/v1alpha1'),
    'broken.yaml': 'kind: [',
  });
  expect(schemaSlice).toEqual({
    kubernetes: [
      {
        path: 'deploy',
        objects: 2,
        kinds: ['CronJob', 'Secret'],
        workloads: ['app'],
        images: ['a', 'b'],
      },
    ],
  });
  expect(rawArtifacts.kubernetes).toEqual([
    { kind: 'CronJob', name: 'app', images: ['a', 'b'], source: 'deploy/app.yml' },
    { kind: 'Secret', name: 'app', source: 'deploy/app.yml' },
  ]);
  expect(warnings).toEqual([]);
});

test('reads Helm charts, but not their templates', async () => {
  expect(
    await facts({
      'Chart.yaml':
        'apiVersion: v2\nname: shop\nversion: 1.0.0\nappVersion: 2.10\ndependencies: [{name: redis, version: ~18}]',
      'values.yaml': '',
      'templates/app.yaml': object('Service'),
      'old/Chart.yaml': 'name: old',
      'old/requirements.yaml': 'dependencies: [{name: mysql}]',
    }),
  ).toEqual({
    helm: [
      {
        source: 'Chart.yaml',
        name: 'shop',
        version: '1.0.0',
        appVersion: '2.10',
        dependencies: ['redis@~18'],
        valuesFiles: ['values.yaml'],
      },
      { source: 'old/Chart.yaml', name: 'old', dependencies: ['mysql'] },
    ],
  });
});

test('reads Kustomize, and knows Terraform and platforms by presence', async () => {
  expect(
    await facts({
      'kustomization.yaml': 'bases: [base]\ncomponents: [tls]\nimages: [{name: app, newTag: 1.10}]',
      'infra/main.tf': '',
      'infra/outputs.tf': '',
      'web/wrangler.jsonc': '',
    }),
  ).toEqual({
    kustomize: [
      {
        source: 'kustomization.yaml',
        resources: ['base'],
        components: ['tls'],
        images: ['app=app:1.10'],
      },
    ],
    terraform: ['infra'],
    platforms: [{ name: 'cloudflare-workers', source: 'web/wrangler.jsonc' }],
  });
});

test.each([
  ['Dockerfile', 'RUN a', ': no FROM instruction names an image'],
  ['Dockerfile', `ARG A=a\n${'ARG A=$A$A\n'.repeat(50)}`, ': its variables expand too far'],
  ['Dockerfile', '#'.repeat(200_000), ': longer than the limit of 64,000 characters'],
  ['Dockerfile', 'FROM a\n'.repeat(501), ': more than the limit of 500 stages'],
  ['Chart.yaml', 'apiVersion: v9\nname: a', ': unknown chart apiVersion, read as v2'],
  [
    'pod.yaml',
    object('Pod', 'a: b\n c: d'),
    ':5: invalid YAML: bad indentation of a mapping entry',
  ],
])('a bad %s costs only its own facts %#', async (path, content, cause) => {
  const { schemaSlice, warnings } = await runProbe(deployment, { [path]: content, 'a.tf': '' });
  expect([schemaSlice.terraform, warnings]).toEqual([['.'], [path + cause]]);
});
