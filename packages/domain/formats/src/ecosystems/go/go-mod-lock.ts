import { uniqueBy } from '@codegenie/contracts';
import type { Source } from '../../source.ts';
import type { LockfileFormat } from '../ecosystem.ts';
import type { Dependency, Package } from '../package.ts';
import { parseGoMod } from './go-mod.ts';
import { parseGoWork } from './go-work.ts';
import { requirementsOf } from './requirements.ts';
import type { GoWorkspace } from './workspace.ts';

/**
 * Since Go 1.17, go.mod pins every module that the build needs, though not what needs what. go.sum
 * is no lockfile: it also keeps versions that were considered and not chosen.
 */
export const goModLock: LockfileFormat = {
  files: ['**/go.mod'],
  alsoReads: ['**/go.work'],
  async read(source, path, packages) {
    const mod = await source.read(path, parseGoMod);
    if (!mod) return undefined;
    const workspace = await readWorkspaceOf(source, path, packages);
    const external = uniqueBy(
      requirementsOf(source, mod, workspace).filter(({ dependency }) => !dependency.local),
      ({ dependency }) => idOf(dependency),
    );
    if (external.length === 0) return undefined;
    const dependencies = external
      .filter(({ direct }) => direct)
      .map(({ dependency }) => ({ id: idOf(dependency), dev: dependency.scope === 'dev' }));
    return {
      importers: [{ manifest: path, dependencies }],
      packages: external.map(({ dependency }) => ({
        id: idOf(dependency),
        name: dependency.name,
        version: dependency.range,
        dependsOn: [],
      })),
    };
  },
};

function idOf({ name, alias }: Dependency): string {
  return alias ?? name;
}

async function readWorkspaceOf(
  source: Source,
  path: string,
  packages: readonly Package[],
): Promise<GoWorkspace | undefined> {
  const goWork = packages.find(({ manifest }) => manifest === path)?.workspace;
  const file = goWork && (await source.read(goWork, parseGoWork));
  if (!file) return undefined;
  const members = packages.filter(({ workspace }) => workspace === goWork);
  return { file, manifests: new Map(members.map(({ name = '', manifest }) => [name, manifest])) };
}
