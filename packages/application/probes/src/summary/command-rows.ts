import { groupBy } from '@codegenie/contracts';
import { commandLine, isAside, nameOf, PURPOSES } from '@codegenie/formats';
import type { RepoContext } from '@codegenie/gather';
import type { Row } from './row.ts';
import { sectionOf } from './section-of.ts';

/** For each purpose, the most central command of each tool, written to run from the root. */
export function commandRows(context: RepoContext): Row[] {
  const all = sectionOf(context, 'build').facts?.commands ?? [];
  const own = all.filter(({ source }) => !isAside(source));
  return PURPOSES.filter((purpose) => purpose !== 'other').map((purpose) => {
    const offered = (own.length > 0 ? own : all).flatMap(({ path, [purpose]: command }) =>
      command ? [{ path, command }] : [],
    );
    const byTool = [
      ...groupBy(offered, ({ command }) => nameOf(command.split(' ')[0] ?? '')).values(),
    ];
    const items = byTool.map(([{ path, command }]) =>
      path === '.' ? command : `${changeTo(path)} && ${command}`,
    );
    // A command at the root stands for those below it. One in a folder does not.
    const apart = byTool.filter(([{ path }]) => path !== '.');
    return { label: purpose, items, more: apart.flat().length - apart.length };
  });
}

function changeTo(folder: string): string {
  return commandLine('cd', folder.startsWith('-') ? `./${folder}` : folder);
}
