import type { Resolution } from '@codegenie/graph';

/** The first names in `go list std`, and cgo's `C`. */
const STANDARD_NAMES = new Set(
  `C archive bufio builtin bytes cmp compress container context crypto database debug embed encoding
  errors expvar flag fmt go hash html image index io iter log maps math mime net os path plugin
  reflect regexp runtime slices sort strconv strings structs sync syscall testing text time unicode
  unique unsafe weak`.split(/\s+/),
);

/** A host, an owner if the host has those, a name and a major version. */
const LIKELY_MODULE =
  /^(?:(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org|golang\.org)\/[^/]+|gopkg\.in\/[^/.]+|[^/.]*\.[^/]*)\/[^/]+(?:\/v(?:[2-9]|[1-9]\d+)(?=\/|$))?/;

export function isStandard(path: string): boolean {
  return STANDARD_NAMES.has(path.split('/', 1)[0] as string);
}

export function external(path: string): Resolution {
  return { kind: 'external', id: `go:${path}` };
}

/** For an import that no `require` accounts for. A path with no host stays whole. */
export function unlisted(path: string): Resolution {
  return external(LIKELY_MODULE.exec(path)?.[0] ?? path);
}
