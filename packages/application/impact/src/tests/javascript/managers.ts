import { namesMatcher } from '@codegenie/contracts';
import { commandLine } from '@codegenie/formats/command';
import { type PackageJson, packageManagerIn } from '@codegenie/formats/javascript';
import { childOf, foldersUpFrom, resolvePath } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';
import type { Words } from '../suite.ts';

export interface Manager {
  readonly name: string;
  /** Starts `node` or an installed program, and downloads nothing. */
  start(words: Words, folder: string): Words;
}

const NPX = ['npx', '--no-install'];
const EXEC: Readonly<Record<string, Words>> = {
  pnpm: ['pnpm', 'exec'],
  bun: ['bun', 'x', '--no-install'],
  yarn: ['yarn', 'run'],
};

/** `manifests` are those at and above the folder, the nearest first. */
export function managerOf(
  source: Source,
  folder: string,
  manifests: readonly PackageJson[],
): Manager {
  const found = foldersUpFrom(folder).flatMap((above) => {
    const manifest = manifests.find((each) => each.folder === above);
    const tool = packageManagerIn(source, above, manifest);
    return tool ? { ...tool, folder: above } : [];
  });
  const { name = 'npm', version = '1', folder: root = '.' } = found[0] ?? {};
  const isBerry =
    name === 'yarn' && (/^\D*[2-9]/.test(version) || source.has(childOf(root, '.yarnrc.yml')));
  const [own] = manifests;

  const before = (program: string): Words => {
    if (program === 'node') return isBerry ? ['yarn'] : [];
    if (isBerry) {
      // A workspace sees only the programs of its own dependencies.
      const isOwn = own?.folder === root || own?.dependencies.some((one) => one.name === program);
      return ['yarn', 'run', ...(isOwn ? [] : ['-T']), '-B'];
    }
    // Yarn 1 would run the script of that name.
    return name === 'yarn' && own?.scripts.has(program) ? NPX : (EXEC[name] ?? NPX);
  };
  const start = (words: Words, from: string): Words => {
    const prefix = before(words[0] as string);
    // npx and Yarn 1 pass their arguments through a shell, and leave brackets unquoted.
    const hasShell = prefix === NPX || prefix === EXEC.yarn;
    return hasShell && words.some((word) => matchesAnother(source, from, word))
      ? [...NPX, '-c', commandLine(...words)]
      : [...prefix, ...words];
  };
  return { name, start };
}

/** Whether a shell would take a path such as `[id]/a.js` for another file, such as `i/a.js`. */
function matchesAnother(source: Source, folder: string, word: string): boolean {
  if (!/^[^\s$()]*\[[^\s$()]*$/.test(word)) return false;
  const matches = namesMatcher(resolvePath('.', word).split('/'));
  const [start, end] = [childOf(folder, ''), word.slice(word.lastIndexOf(']') + 1)];
  return source.files.some(
    (path) =>
      path.endsWith(end) && path.startsWith(start) && matches(path.slice(start.length).split('/')),
  );
}
