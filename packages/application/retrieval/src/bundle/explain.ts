import { counted } from '@codegenie/contracts';
import { code, prose } from '@codegenie/formats/markdown-text';
import { type SignalName, WEIGHTS } from '../rank/weights.ts';
import type { Bundle, ShownSymbol } from './schema.ts';
import { titleOf } from './title.ts';

const LABELS: Readonly<Record<SignalName, string>> = {
  text: 'text',
  symbol: 'best symbol',
  path: 'path',
  titleText: 'text for the title',
  titleSymbol: 'best symbol for the title',
  titlePath: 'path for the title',
  name: 'names in the goal',
  titleName: 'names in the title',
  mention: 'named by the goal',
  frame: 'stack trace',
  message: 'quoted message',
  exercised: 'matching tests and docs',
  tested: 'its own tests',
  used: 'used by what is named',
  commit: 'similar commits',
  given: 'near what was given',
  churn: 'often changed',
  recency: 'changed lately',
  centrality: 'often imported',
};

const SHOWN: Readonly<Record<ShownSymbol['shown'], string>> = {
  body: 'whole',
  part: 'in part',
  signature: 'by its signature',
  name: 'by its name',
};

/** Why each part of a bundle is in it. */
export function explained(bundle: Bundle): string {
  const { goal, tokens, budget, relevantFiles, omitted } = bundle;
  const symbolLine = ({ name, shown, reason }: ShownSymbol): string =>
    `${code(name)}, ${SHOWN[shown]}: ${prose(reason)}.`;
  const files = relevantFiles.map(({ path, score, reason, signals, symbols }, at) =>
    [
      `${at + 1}. ${code(path)}, with a score of ${score}. ${prose(reason)}`,
      ...[...pointsOf(signals), ...symbols.map(symbolLine)].map((line) => `    - ${line}`),
    ].join('\n'),
  );
  const pages = [...bundle.relevantDecisions, ...bundle.relevantDocs];
  const sections = {
    Files: files,
    'Around that code': bundle.neighbours.map((symbol) => `- ${symbolLine(symbol)}`),
    Tests: bundle.relevantTests.map((symbol) => `- ${symbolLine(symbol)}`),
    'Decisions and docs': pages.map(({ path, reason }) => `- ${code(path)}: ${prose(reason)}.`),
    Commands: bundle.recommendedCommands.map(
      ({ command, reason }) => `- ${code(command)}: ${prose(reason)}.`,
    ),
    'Cut short or left out': omitted.map(
      (item) => `- ${code(item.id)} would take ${counted(item.tokens, 'token')}.`,
    ),
  };
  const blocks = [
    `## Why this context${goal ? `: ${titleOf(goal)}` : ''}`,
    `It has ${counted(relevantFiles.length, 'file')}, in ${counted(tokens, 'token')} of ${budget.toLocaleString('en')}.`,
    ...Object.entries(sections).flatMap(([heading, lines]) =>
      lines.length > 0 ? [`### ${heading}`, lines.join('\n')] : [],
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function pointsOf(signals: Readonly<Record<string, number>>): string[] {
  const points = (Object.keys(WEIGHTS) as SignalName[])
    .map((name) => ({ name, gain: (signals[name] ?? 0) * WEIGHTS[name] }))
    .filter(({ gain }) => gain >= 0.05)
    .sort((a, b) => b.gain - a.gain);
  return points.length > 0
    ? [
        `Points: ${points.map(({ name, gain }) => `${LABELS[name]} ${gain.toFixed(1)}`).join(', ')}.`,
      ]
    : [];
}
