import { compareText } from '@codegenie/contracts';
import { depthOf } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { ownFilesNamed } from '../membership.ts';
import { type Pom, readPom } from './pom.ts';

/** A project in the tree of modules that one run of Maven builds. */
export interface Member {
  readonly pom: Pom;
  /** The file at the top of the tree. */
  readonly root: string;
  /** The profiles that must be named for the root to build it. */
  readonly profiles: readonly string[];
  readonly modules: readonly Member[];
}

/** Every project of the repository, each reactor's root before its modules. */
export async function readMembers(source: Source): Promise<Member[]> {
  const poms = await readPoms(source);
  const listed = new Set(
    [...poms.values()].flatMap(({ modules }) => modules.map(({ path }) => path)),
  );
  // Listed files come last, and are left over only if they list each other.
  const roots = [...poms.values()].sort(
    (a, b) =>
      Number(listed.has(a.path)) - Number(listed.has(b.path)) ||
      depthOf(a.path) - depthOf(b.path) ||
      compareText(a.path, b.path),
  );
  const unclaimed = new Map(poms);
  return roots.flatMap((root) => (unclaimed.delete(root.path) ? claim(root, unclaimed) : []));
}

/** A member and all the modules below it. */
export function withModules(member: Member): Member[] {
  const all = [member];
  for (const { modules } of all) for (const module of modules) all.push(module);
  return all;
}

async function readPoms(source: Source): Promise<Map<string, Pom>> {
  const poms = new Map<string, Pom>();
  const paths = new Set(ownFilesNamed(source, 'pom.xml'));
  for (const path of paths) {
    const pom = await readPom(source, path);
    if (pom) poms.set(path, pom);
    for (const module of pom?.modules ?? []) paths.add(module.path);
  }
  return poms;
}

/** Takes the root's modules out of `unclaimed`, so that each has one reactor and cycles end. */
function claim(root: Pom, unclaimed: Map<string, Pom>): Member[] {
  const members: (Member & { modules: Member[] })[] = [
    { pom: root, root: root.path, profiles: [], modules: [] },
  ];
  for (const member of members) {
    for (const { path, profile } of member.pom.modules) {
      const pom = unclaimed.get(path);
      if (!pom) continue;
      unclaimed.delete(path);
      const profiles = profile ? [...member.profiles, profile] : member.profiles;
      const module = { pom, root: root.path, profiles, modules: [] };
      member.modules.push(module);
      members.push(module);
    }
  }
  return members;
}
