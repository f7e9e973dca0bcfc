import type { LockedPackage } from '../lock-graph.ts';
import type { Dependency } from '../package.ts';

/** An artifact's `group:artifact`, with the version or range that is asked for. */
export type Coordinates = Pick<Dependency, 'name' | 'range'>;

const ID = /^[\w.-]+$/;
const VERSION = /^[\w .,+!()[\]-]+$/;
const DYNAMIC = /[()[\]]|\+$|^latest\.|^(?:LATEST|RELEASE)$/;

export function coordinates(
  group: string | undefined,
  artifact: string | undefined,
  version?: string,
): Coordinates | undefined {
  if (!ID.test(group ?? '') || !ID.test(artifact ?? '')) return undefined;
  return { name: `${group}:${artifact}`, range: VERSION.test(version ?? '') ? version : undefined };
}

/** From `group:artifact[:version[:classifier]][@type]`. */
export function parseCoordinates(notation: string): Coordinates | undefined {
  const [group, artifact, version] = (notation.split('@')[0] ?? '').split(':');
  return coordinates(group, artifact, version);
}

export function isPinned(range: string | undefined): range is string {
  return range !== undefined && !DYNAMIC.test(range);
}

export function idOf({ name, range }: Coordinates): string {
  return range ? `${name}:${range}` : name;
}

/** Neither Maven's nor Gradle's files record what an artifact depends on in its turn. */
export function toLocked(artifact: Coordinates): LockedPackage {
  const { name, range } = artifact;
  const asked = isPinned(range) ? { version: range } : { version: undefined, range };
  return { id: idOf(artifact), name, ...asked, dependsOn: [] };
}
