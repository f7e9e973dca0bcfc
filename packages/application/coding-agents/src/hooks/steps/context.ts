import { unique } from '@codegenie/contracts';
import { code, prose, series } from '@codegenie/formats/markdown-text';
import { type Bundle, compileBundle, keepBundle } from '@codegenie/retrieval/bundles';
import type { Outcome } from '../run.ts';
import { isAsked, type Scene } from './scene.ts';
import { commandLines } from './wording.ts';

/* Judgments: a few lines, and no file whose odds beside the best make it a guess. */
const MAX_FILES = 5;
const MAX_NAMES = 3;
const MIN_SCORE = 0.1;
const TOKENS = { asked: 12_000, unasked: 4000 };

export async function contextStep(scene: Scene): Promise<Outcome> {
  const { occasion, tree, ports, signal } = scene;
  const { goal, files } = occasion;
  const budget = isAsked(scene) ? TOKENS.asked : TOKENS.unasked;
  const bundle = await compileBundle({ goal, files, budget }, ports, signal, tree);
  const summary = linesOf(bundle);
  if (!isAsked(scene)) return { summary };
  await keepBundle(bundle, ports);
  return {
    summary: summary.length > 0 ? summary : ['Nothing in the repository matches this goal.'],
    contextBundleId: bundle.id,
  };
}

function linesOf({ goal, relevantFiles, relevantTests, recommendedCommands }: Bundle): string[] {
  const files = relevantFiles.filter(({ score }) => score >= MIN_SCORE).slice(0, MAX_FILES);
  if (files.length === 0) return [];
  const tests = unique(relevantTests.map(({ path }) => path));
  return [
    goal ? 'The files most likely to matter for this task:' : 'The files to start from:',
    ...files.map(({ path, symbols, reason }) => {
      const named = symbols
        .filter(({ id, shown }) => id !== path && (shown === 'body' || shown === 'part'))
        .slice(0, MAX_NAMES)
        .map(({ name, line }) => `${code(name)} (line ${line})`);
      return `- ${code(path)}: ${named.length > 0 ? named.join(', ') : prose(reason)}`;
    }),
    ...(tests.length > 0 ? [`Their tests: ${series(tests.map(code), MAX_NAMES)}.`] : []),
    ...commandLines('To test them', recommendedCommands.slice(0, 1)),
  ];
}
