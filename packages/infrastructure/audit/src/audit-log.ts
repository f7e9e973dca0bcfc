import { hostname, release, type } from 'node:os';
import type { AuditLog, AuditProblem, Hasher, Store } from '@codegenie/contracts';

const FORMAT_VERSION = 1;
const RUN_FOLDER = 'runs';
const ARTIFACT_FOLDER = 'artifacts';

/** A record's name is its time, then the start of its artifact's hash. */
const RECORD_NAME = /Z-([0-9a-f]{12})\.json$/;
const shortHash = (sha256: string): string => sha256.slice(0, 12);
const copyPath = (sha256: string): string => `${ARTIFACT_FOLDER}/${sha256}.yaml`;

interface Needs {
  readonly store: Store;
  readonly hasher: Hasher;
  readonly product: { readonly version: string; readonly build: string };
}

/** `record` expects its caller to hold the store's lock. */
export function openAuditLog({ store, hasher, product }: Needs): AuditLog {
  const records = (): string[] => store.list(RUN_FOLDER).filter((path) => RECORD_NAME.test(path));

  function removeAllBut(keepRuns: number, latest: string): void {
    // The latest run stays even if a clock once ran ahead.
    const all = [...records().filter((path) => path !== latest), latest];
    if (all.length <= keepRuns) return;
    all.slice(0, -keepRuns).forEach(store.remove);
    const wanted = new Set(all.slice(-keepRuns).map((path) => RECORD_NAME.exec(path)?.[1]));
    store
      .list(ARTIFACT_FOLDER)
      .filter((path) => !wanted.has(shortHash(path.slice(ARTIFACT_FOLDER.length + 1))))
      .forEach(store.remove);
  }

  function problemWith(path: string, sha256: string | undefined): AuditProblem[] {
    if (!sha256) return [{ path, problem: 'the record is damaged, or from a newer codegenie' }];
    const copy = store.read(copyPath(sha256));
    if (copy !== undefined && hasher.identity(copy) === sha256) return [];
    const state = copy === undefined ? 'is missing' : 'was changed';
    return [{ path, problem: `its artifact, ${copyPath(sha256)}, ${state}` }];
  }

  return {
    record(run, artifact, keepRuns) {
      const sha256 = hasher.identity(artifact);
      const recordedAt = new Date().toISOString();
      const machine = {
        node: process.versions.node,
        os: `${type()} ${release()}`,
        hostSha256: hasher.identity(hostname()),
      };
      const record = { version: FORMAT_VERSION, recordedAt, sha256, product, machine, ...run };
      const path = `${RUN_FOLDER}/${recordedAt.replace(/[-:]/g, '')}-${shortHash(sha256)}.json`;
      // The copy goes first, so that a kill leaves no record without one.
      store.write(copyPath(sha256), artifact, { durable: true });
      store.write(path, `${JSON.stringify(record, null, 2)}\n`, { durable: true });
      removeAllBut(keepRuns, path);
    },

    verify(artifactPath) {
      // Read before the records, which a run in progress writes before the artifact.
      const current = store.read(artifactPath);
      const claims = records().flatMap((path) => {
        const text = store.read(path);
        return text === undefined ? [] : [{ path, sha256: claimedHash(text) }];
      });
      const problems = claims
        .flatMap(({ path, sha256 }) => problemWith(path, sha256))
        // A run in progress may just have retired the record, and its copy with it.
        .filter(({ path }) => store.read(path) !== undefined);
      const currentHash = current === undefined ? undefined : hasher.identity(current);
      if (currentHash && !claims.some(({ sha256 }) => sha256 === currentHash)) {
        problems.push({ path: artifactPath, problem: 'no recorded run wrote this content' });
      }
      return { runs: claims.length, problems };
    },
  };
}

function claimedHash(record: string): string | undefined {
  try {
    const { version, sha256 } = JSON.parse(record);
    return version === FORMAT_VERSION && /^[0-9a-f]{64}$/.test(sha256) ? sha256 : undefined;
  } catch {
    return undefined;
  }
}
