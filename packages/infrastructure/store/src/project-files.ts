import { readdirSync, readFileSync, rmdirSync, rmSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  CodegenieError,
  isCodegenieError,
  type ProjectFiles,
  systemCodeOf,
} from '@codegenie/contracts';
import { inspect, makeFolder, replaceAtomically, writing } from './files.ts';

/** Text in any other encoding could not be written back as it was. */
const UTF_8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function openProjectFiles(root: string): ProjectFiles {
  /** Checks each step on the way for links. */
  const find = (path: string): Stats | undefined =>
    path
      .split('/')
      .map((_, at, steps) => inspect(join(root, ...steps.slice(0, at + 1))))
      .at(-1);

  return {
    read(path) {
      try {
        const stats = find(path);
        if (stats && !stats.isFile())
          throw new CodegenieError('unreadable_file', `${path} is not a file.`);
        return stats && UTF_8.decode(readFileSync(join(root, path)));
      } catch (cause) {
        if (isCodegenieError(cause)) throw cause;
        const code = systemCodeOf(cause);
        const why = code?.startsWith('ERR_ENCODING')
          ? 'is not UTF-8. Save it as that'
          : `cannot be read (${code})`;
        throw new CodegenieError('unreadable_file', `${path} ${why}.`, { cause });
      }
    },
    write: (path, content) =>
      writing(path, () => {
        const mode = (find(path)?.mode ?? 0o644) & 0o777;
        makeFolder(join(root, dirname(path)));
        replaceAtomically(join(root, path), content, { mode, durable: true });
      }),
    remove: (path) =>
      writing(path, () => {
        if (find(path)) rmSync(join(root, path));
        for (let folder = dirname(path); folder !== '.'; folder = dirname(folder))
          if (readdirSync(join(root, folder)).length === 0) rmdirSync(join(root, folder));
      }),
  };
}
