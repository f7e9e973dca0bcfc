import { uniqueBy } from '@codegenie/contracts';
import type { LockfileFormat } from '../ecosystem.ts';
import { idOf, toLocked } from '../jvm/coordinates.ts';

/** Maven has no lockfile. A POM pins its direct dependencies, which the package already holds. */
export const pomLock: LockfileFormat = {
  files: ['**/pom.xml'],
  async read(_source, path, packages) {
    const all = packages.find(({ manifest }) => manifest === path)?.dependencies ?? [];
    const outside = all.filter(({ local }) => !local);
    if (outside.length === 0) return undefined;
    const dependencies = outside.map((one) => ({ id: idOf(one), dev: one.scope === 'dev' }));
    return {
      importers: [{ manifest: path, dependencies }],
      packages: uniqueBy(outside, idOf).map(toLocked),
    };
  },
};
