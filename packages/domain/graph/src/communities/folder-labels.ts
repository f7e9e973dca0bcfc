import { groupBy } from '@codegenie/contracts';

/** Folders that say where code is kept, and not what it does. */
const CONTAINER =
  /^(?:\.|src|source|lib|libs|pkg|internal|packages|crates|modules|main|java|com|org|io|net)$/;

/** A judgment: a folder and the one around it are enough to recognise it. */
const SEGMENTS = 2;

/** A short label for each folder. Two have the same only if they differ in containers alone. */
export function folderLabels(folders: Iterable<string>): Map<string, string> {
  const telling = [...folders].map((folder) => ({
    folder,
    names: folder
      .split('/')
      .filter((name, at, all) => !CONTAINER.test(name) && name !== all[at - 1]),
  }));
  const labels = new Map<string, string>();
  for (let length = SEGMENTS, open = telling; open.length > 0; length++) {
    const byLabel = groupBy(open, ({ names }) => names.slice(-length).join('/'));
    open = [];
    for (const [label, alike] of byLabel) {
      if (new Set(alike.map(({ names }) => names.join('/'))).size > 1) open.push(...alike);
      else for (const { folder } of alike) labels.set(folder, label);
    }
  }
  return labels;
}
