import { uniqueBy } from '@codegenie/contracts';
import { folderOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { LockfileFormat } from '../ecosystem.ts';
import { idOf, toLocked } from '../jvm/coordinates.ts';
import { buildFolderOf, SETTINGS_NAMES } from './builds.ts';
import { parseCatalog } from './catalog.ts';

/**
 * A version catalog pins what is asked for. A lockfile says more, so it wins where there is one.
 */
export const catalogLock: LockfileFormat = {
  files: ['**/gradle/*.versions.toml'],
  alsoReads: ['gradle.lockfile', ...SETTINGS_NAMES].map((name) => `**/${name}`),
  async read(source, path, packages) {
    if (isLocked(source, folderOf(folderOf(path)))) return undefined;
    const catalog = await source.read(path, parseCatalog);
    const libraries = [...(catalog?.values() ?? [])].flatMap((entry) => entry.libraries ?? []);
    if (libraries.length === 0) return undefined;
    const importers = packages.map(({ manifest, dependencies }) => ({
      manifest,
      dependencies: dependencies
        .filter((dependency) => dependency.source === path && !dependency.local)
        .map((dependency) => ({ id: idOf(dependency), dev: dependency.scope === 'dev' })),
    }));
    return {
      importers: importers.filter(({ dependencies }) => dependencies.length > 0),
      packages: uniqueBy(libraries, idOf).map(toLocked),
    };
  },
};

function isLocked(source: Source, build: string): boolean {
  return source
    .named('gradle.lockfile')
    .map(folderOf)
    .some((folder) => folder === build || buildFolderOf(source, folder) === build);
}
