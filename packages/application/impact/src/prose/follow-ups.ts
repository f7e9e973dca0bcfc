import { counted, groupBy } from '@codegenie/contracts';
import { code, codeBlock, oneLine, prose, series } from '@codegenie/formats/markdown-text';
import type { Report } from '../report/schema.ts';
import { shortIdOf } from '../report/wording.ts';
import { fold } from './document.ts';

/* Judgments. A command is never cut, so a long one is folded, and a very long one left out. */
const LONG_COMMAND = 300;
const MAX_COMMAND = 6000;
const NAMES = 3;

/** Each with its reason. They can be pasted as they are. */
export function commandsOf({ recommendedCommands, unrunnableTests }: Report): string[] {
  const commands = recommendedCommands.map(({ command, reason }) => {
    const lead = prose(reason).replace(/\.$/, '');
    if (command.length > MAX_COMMAND || oneLine(command) !== command)
      return `${lead}: \`codegenie impact --json\` has the command, which does not fit here.`;
    const block = codeBlock('sh', [command]);
    return `${lead}:\n${command.length > LONG_COMMAND ? fold('The command', block) : block}`;
  });
  const unrunnable = `${series(unrunnableTests.map(code), NAMES)}, for which no command is known`;
  return unrunnableTests.length > 0 ? [...commands, unrunnable] : commands;
}

/** What the change leaves alone, and perhaps should not. */
export function untouchedOf({ usuallyChanged, impactedDecisions, impactedDocs }: Report): string[] {
  const pages = (all: Report['impactedDocs'], verb: string): string[] =>
    all
      .filter(({ isChanged }) => !isChanged)
      .map(
        ({ path, names }) =>
          `${code(path)} ${verb} ${series(names.map(shortIdOf).map(code), NAMES)}`,
      );
  return [
    ...[...groupBy(usuallyChanged, (each) => each.with)].map(([changed, partners]) => {
      const [{ together, of }] = partners;
      const paths = series(
        partners.map(({ path }) => code(path)),
        NAMES,
      );
      const share = partners.length === 1 ? ` (${together} of ${of} commits)` : '';
      return `${paths} usually ${partners.length === 1 ? 'changes' : 'change'} with ${code(changed)}${share}`;
    }),
    ...pages(impactedDecisions, 'records a decision on'),
    ...pages(impactedDocs, 'describes'),
  ];
}

export function partsOf({ suggestedSplit }: Report): string[] {
  return suggestedSplit.map(
    ({ name, files }) => `${prose(name)} (${counted(files.length, 'file')})`,
  );
}
