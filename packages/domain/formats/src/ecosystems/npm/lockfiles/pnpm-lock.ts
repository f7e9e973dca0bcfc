import { at, entries, type Fields, fields, isTrue, text } from '../../../syntax/fields.ts';
import { FormatError } from '../../../syntax/format-error.ts';
import { parseYamlWithout } from '../../../syntax/yaml.ts';
import type { LockedPackage } from '../../lock-graph.ts';
import { type Descriptor, splitDescriptor } from '../specifier.ts';
import {
  type LockContents,
  type LockedFolder,
  lockfileFormat,
  versionOrRange,
  warnIfNewer,
} from './lockfile.ts';

const NEWEST_VERSION = 9;

/** A package's checksum, platforms and peers, exactly as pnpm lays them out. */
const UNREAD_FIELD =
  /\n {4}(?:resolution: \{integrity: [\w+/=-]+\}|(?:engines|cpu|os|libc): [{[].*[}\]]|(?:peerDependencies(?:Meta)?|transitivePeerDependencies):(?:\n {6}.*)+)(?=\n)/g;

/** How one version of the format writes the key of a package. */
interface Spelling {
  keyOf(name: string, reference: string): string;
  split(key: string): Descriptor;
}

/** `/name/1.0.0_peer@2.0.0` */
const VERSION_5: Spelling = {
  keyOf: (name, reference) => `/${name}/${reference}`,
  split(key) {
    const [, name = key, specifier = ''] = /^\/((?:@[^/]+\/)?[^/]+)\/([^_/]+)/.exec(key) ?? [];
    return { name, specifier };
  },
};

/** `/name@1.0.0(peer@2.0.0)` */
const VERSION_6: Spelling = {
  keyOf: (name, reference) => `/${name}@${reference}`,
  split: (key) => splitDescriptor(withoutPeers(key).replace(/^\//, '')),
};

/** `name@1.0.0(peer@2.0.0)` */
const VERSION_9: Spelling = { ...VERSION_6, keyOf: (name, reference) => `${name}@${reference}` };

export const pnpmLock = lockfileFormat(['pnpm-lock.yaml'], async (content, lockfile) => {
  // Where there are two documents, the first locks pnpm itself and its plugins.
  const lock = (await parseYamlWithout(content, UNREAD_FIELD)).at(-1);
  if (!lock) return { folders: [], packages: [] };
  const version = Number.parseFloat(text(at(lock, 'lockfileVersion')) ?? '');
  if (Number.isNaN(version)) throw new FormatError('no lockfileVersion');
  warnIfNewer(lockfile, version, NEWEST_VERSION);
  return contentsOf(fields(lock), spellingOf(version));
});

function spellingOf(version: number): Spelling {
  if (version < 6) return VERSION_5;
  return version < 7 ? VERSION_6 : VERSION_9;
}

function contentsOf(lock: Fields, spelling: Spelling): LockContents {
  // Version 9 moved the edges to `snapshots`, with one entry for each set of peers.
  const snapshots = fields(lock.snapshots ?? lock.packages);
  const idsIn = (table: unknown): string[] =>
    entries(table).map(([name, value]) => {
      const reference = text(value) ?? text(at(value, 'version')) ?? '';
      const key = spelling.keyOf(name, reference);
      // The reference of an alias, and of an older git or archive dependency, is a whole key.
      return Object.hasOwn(snapshots, key) ? key : reference;
    });
  const requiredBy = (entry: unknown): string[] =>
    idsIn(at(entry, 'dependencies')).concat(idsIn(at(entry, 'optionalDependencies')));
  const lockedFolder = (folder: string, entry: unknown): LockedFolder => ({
    folder,
    dependencies: [
      ...requiredBy(entry).map((id) => ({ id, dev: false })),
      ...idsIn(at(entry, 'devDependencies')).map((id) => ({ id, dev: true })),
    ],
  });

  // Before version 9, a lone package's dependencies lay at the top.
  const folders = entries(lock.importers ?? { '.': lock }).map((entry) => lockedFolder(...entry));
  const packages: LockedPackage[] = [];
  for (const [id, snapshot] of entries(snapshots)) {
    const details = fields(lock.snapshots ? at(lock.packages, withoutPeers(id)) : snapshot);
    const directory = text(at(details.resolution, 'directory'));
    if (directory) folders.push(lockedFolder(directory, snapshot));
    else
      packages.push({
        id,
        ...identityOf(spelling.split(id), details),
        dependsOn: requiredBy(snapshot),
      });
  }
  return { folders, packages };
}

/** An entry states its name and version only where its key does not. */
function identityOf(key: Descriptor, details: Fields): Omit<LockedPackage, 'id' | 'dependsOn'> {
  return {
    name: text(details.name) ?? key.name,
    ...versionOrRange(text(details.version) ?? key.specifier),
    ...(details.dev !== undefined && { dev: isTrue(details.dev) }),
  };
}

/** Also drops a patch's hash, which is written like a peer. */
function withoutPeers(key: string): string {
  return key.endsWith(')') ? key.slice(0, key.indexOf('(')) : key;
}
