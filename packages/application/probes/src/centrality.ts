import { compareText } from '@codegenie/contracts';
import { depthOf, placeOf } from '@codegenie/formats';

/** Orders project files for a newcomer: from the root down, with examples and the like last. */
export function mostCentralFirst(a: string, b: string): number {
  return Number(isAside(a)) - Number(isAside(b)) || depthOf(a) - depthOf(b) || byFolder(a, b);
}

export function isAside(projectFile: string): boolean {
  return placeOf(projectFile) !== undefined;
}

/** Files of one folder keep the order that they came in. */
function byFolder(a: string, b: string): number {
  return compareText(a.slice(0, a.lastIndexOf('/') + 1), b.slice(0, b.lastIndexOf('/') + 1));
}
