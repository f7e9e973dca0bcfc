import { folderWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

/** The report on a change to the files that are marked with a star, and to these symbols. */
export async function reportFor(marked, symbols = []) {
  const pathOf = (name) => name.replace(/^\*/, '');
  const files = Object.entries(marked).map(([name, content]) => [pathOf(name), content]);
  const targets = Object.keys(marked).filter((name) => name.startsWith('*'));
  const repo = await open(folderWith(Object.fromEntries(files)));
  return repo.impact({ targets: [...targets.map(pathOf), ...symbols] });
}

/** The commands that together run the files marked with a star. */
export async function commandsFor(marked) {
  return linesOf(await reportFor(marked), 'tests');
}

export async function quickFor(files, symbol) {
  return linesOf(await reportFor(files, [symbol]), 'quick')[0];
}

function linesOf({ recommendedCommands }, wanted) {
  return recommendedCommands.filter(({ kind }) => kind === wanted).map(({ command }) => command);
}
