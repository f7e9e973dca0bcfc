import { groupBy, lazy } from '@codegenie/contracts';
import {
  folderOf,
  foldersHolding,
  foldersUpFrom,
  nameOf,
  resolvePath,
} from '@codegenie/formats/paths';
import { isForeign } from '@codegenie/formats/place';
import { type PackageJson, parsePackageJson, type Runner } from '@codegenie/formats/projects';
import type { Source } from '@codegenie/formats/source';
import { JUSTFILES, MAKEFILES, TASKFILES } from '@codegenie/formats/task-file-names';
import type { Resolution, ResolveModule } from '@codegenie/graph';
import { fileAt, MISSING } from '../mentions.ts';
import { type FindModule, openMentionedModules } from '../python/modules/mentioned.ts';
import { type Request, requestOf } from './requests.ts';

const PYPROJECT = ['pyproject.toml'];
const FILES_BY_RUNNER: Readonly<Record<Runner, readonly string[]>> = {
  npm: ['package.json'],
  make: MAKEFILES,
  just: JUSTFILES,
  task: TASKFILES,
  poe: PYPROJECT,
  pdm: PYPROJECT,
  hatch: PYPROJECT,
  entry: PYPROJECT,
};

const NODE_ENDINGS = ['', '.js', '.ts', '/index.js', '/index.ts'];

interface Layout {
  readonly source: Source;
  readonly folders: () => ReadonlySet<string>;
  /** The manifests of npm packages, by the package's name without its scope. */
  readonly members: ReadonlyMap<string, readonly PackageJson[]>;
  readonly findModule: FindModule;
}

export async function openProjects(source: Source): Promise<ResolveModule> {
  const paths = source.named('package.json').filter((path) => !isForeign(path));
  const layout: Layout = {
    source,
    folders: lazy(() => foldersHolding(source.files)),
    members: groupBy(await source.readAll(paths, parsePackageJson), ({ name = '' }) =>
      nameOf(name),
    ),
    findModule: await openMentionedModules(source),
  };
  return ({ specifier }, from) => {
    const base = from.startsWith('.github/workflows/') ? '.' : folderOf(from);
    return resolve(requestOf(specifier), base, layout);
  };
}

function resolve(request: Request, base: string, layout: Layout): Resolution {
  const { has } = layout.source;
  switch (request.kind) {
    case 'tasks': {
      const folder = resolvePath(base, request.folder);
      // A folder that the command itself makes, as by cloning, has files that are not known.
      if (!layout.folders().has(folder)) return MISSING;
      const { runner, member } = request;
      return fileAt(
        member ? memberFile(member, folder, layout) : tasksFile(runner, folder, layout),
      );
    }
    case 'file': {
      const endings = request.isNode ? NODE_ENDINGS : [''];
      return fileAt(endings.map((ending) => resolvePath(base, request.path) + ending).find(has));
    }
    case 'module': {
      const from = resolvePath(base, request.folder, 'pyproject.toml');
      const main = request.isMain ? layout.findModule(`${request.name}.__main__`, from) : MISSING;
      return main.kind === 'file' ? main : layout.findModule(request.name, from);
    }
    case 'manifest': {
      const isRuledOut = request.unless.some((path) => has(resolvePath(base, path)));
      return fileAt(isRuledOut ? undefined : [resolvePath(base, request.name)].find(has));
    }
  }
}

/** Every runner but make also looks in the folders above. */
function tasksFile(runner: Runner, folder: string, { source }: Layout): string | undefined {
  return (runner === 'make' ? [folder] : foldersUpFrom(folder))
    .flatMap((each) => FILES_BY_RUNNER[runner].map((name) => resolvePath(each, name)))
    .find(source.has);
}

/** By its name, which pnpm lets go without its scope, if no other package has that. Or by a path. */
function memberFile(member: string, folder: string, layout: Layout): string | undefined {
  if (/^[^@].*\//.test(member))
    return [resolvePath(folder, member, 'package.json')].find(layout.source.has);
  const candidates = layout.members.get(nameOf(member)) ?? [];
  const exact = candidates.filter(({ name }) => name === member);
  const named = exact.length > 0 || member.startsWith('@') ? exact : candidates;
  return named.length === 1 ? named[0]?.path : undefined;
}
