import { mergeConfig, parseConfigFile } from '@codegenie/config';
import { globMatcher, isCodegenieError, memorySnapshot } from '@codegenie/contracts';
import { actionsOf } from '@codegenie/formats/projects';
import { languages } from '@codegenie/languages';
import { builtinProbes, runProbe } from '@codegenie/probes';
import { forMutationsOf } from '../../../test/support/fuzz/mutator.ts';
import { SAMPLES } from '../../../test/support/fuzz/samples.ts';
import { claimsInFile } from '../../application/findings/src/prd/claims-file.ts';
import { claimsInPlan } from '../../application/findings/src/prd/plan/index.ts';
import { otherSideOf } from '../../application/impact/src/change/patch.ts';
import { readGoal } from '../../application/retrieval/src/goal/goal.ts';
import { extract } from '../../infrastructure/languages/src/extract.ts';
import { edited } from './impact.ts';

/* Whatever a reader is given, it answers or gives one of our own errors. */

/** Readers of a repository turn any error into a warning, so there the engine's are known by their words. */
const FAULT =
  /of a bug|too deeply|Cannot (?:read|convert|destructure|use)|is not (?:a function|iterable)|call stack|Invalid (?:\w+ length|regular)|URI malformed/;

const paths = Object.keys(SAMPLES);
const MANIFESTS = [
  [/^(?:package-lock|pnpm-lock|yarn|bun|tsconfig)\./, 'package.json'],
  [/^(?:uv|poetry)\.lock/, 'pyproject.toml'],
  [/^Cargo\.lock/, 'Cargo.toml'],
  [/^gradle/, 'build.gradle.kts'],
];

/** It reads nearly every file, to tell its language. */
const isGeneral = ({ name }) => name === 'language_detection';

const probed = paths.flatMap((path) => {
  const probes = builtinProbes.filter((probe) =>
    isGeneral(probe) ? path === '.gitattributes' : globMatcher(probe.declaredInputs)(path),
  );
  return probes.length > 0 ? [[path, probes]] : [];
});

test.each(probed)('the probes read any %s', (path, probes) => {
  const [, manifest] = MANIFESTS.find(([pattern]) => pattern.test(path)) ?? [];
  const beside = manifest && { [manifest]: SAMPLES[manifest] };
  const check = async (text) => {
    for (const probe of probes) {
      const { warnings, errors } = await runProbe(probe, { ...beside, [path]: text });
      expect([...errors, ...warnings.filter((warning) => FAULT.test(warning))]).toEqual([]);
    }
  };
  return forMutationsOf(SAMPLES[path], check, 6);
});

test.each(paths.filter(languages.dialectOf))('the graph reads any %s', (path) => {
  const { name, language } = languages.dialectOf(path);
  return forMutationsOf(SAMPLES[path], async (text) => {
    const { problem = '' } = await extract(text, language.name, name);
    expect(problem).not.toMatch(FAULT);
  });
});

test.each([
  [
    '.codegenie/config.yaml',
    async (text) => mergeConfig([await parseConfigFile('a', text)], () => {}),
  ],
  ['change.diff', (text) => otherSideOf(text, memorySnapshot({ 'a.js': 'a\nb\nc', 'new.js': '' }))],
  ['check.sh', (text) => actionsOf(text, '.')],
  ['plan.md', (text) => [claimsInPlan(text), readGoal(text)]],
  ['claims.json', (text) => claimsInFile(text, 'claims.json')],
])('any %s is read, or refused with a reason', async (path, read) => {
  await read(SAMPLES[path]);
  await forMutationsOf(SAMPLES[path], async (text) => {
    try {
      await read(text);
    } catch (error) {
      expect(isCodegenieError(error) ? undefined : error).toBeUndefined();
    }
  });
});

test('a ruled comment in a macro, or a long path outside any function, is read to its end', async () => {
  const code = `macro_rules! m { () => {\n${'/'.repeat(100)}\n1 } }\n${'a::'.repeat(60)}m!(1);\n`;
  const { impact } = await edited({ 'src/lib.rs': code }, { 'src/lib.rs': ['(1)', '(2)'] });
  expect((await impact()).changedFiles).toEqual(['src/lib.rs']);
});
