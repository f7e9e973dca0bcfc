/* https://docs.gradle.org/current/userguide/dependency_locking.html */
import { folderOf } from '../../paths.ts';
import { FormatError } from '../../syntax/format-error.ts';
import type { LockfileFormat } from '../ecosystem.ts';
import { parseCoordinates, toLocked } from '../jvm/coordinates.ts';
import type { LockedPackage } from '../lock-graph.ts';
import { scopeOf } from './scopes.ts';

export const gradleLockfile: LockfileFormat = {
  files: ['**/gradle.lockfile'],
  async read(source, path, packages) {
    const locked = await source.read(path, parseLockfile);
    if (!locked?.length) return undefined;
    const owner = packages.find(
      (pkg) => pkg.path === folderOf(path) && pkg.tools[0]?.name === 'gradle',
    );
    const direct = new Set(owner?.dependencies.map(({ name }) => name));
    const dependencies = locked
      .filter(({ name }) => direct.has(name))
      .map(({ id, dev = false }) => ({ id, dev }));
    return { importers: [{ manifest: owner?.manifest ?? path, dependencies }], packages: locked };
  },
};

/** Each line is `group:artifact:version=configuration,…`. */
function parseLockfile(text: string): LockedPackage[] {
  return text.split('\n').flatMap((whole, index) => {
    const line = whole.trim();
    if (/^(?:$|#|empty=)/.test(line)) return [];
    const [notation = '', configurations] = line.split('=');
    const artifact = parseCoordinates(notation);
    if (!artifact?.range || configurations === undefined) {
      throw new FormatError('not a line of a Gradle lockfile', index + 1);
    }
    const dev = configurations.split(',').every((name) => scopeOf(name) === 'dev');
    return [{ ...toLocked(artifact), dev }];
  });
}
