import { childOf } from '@codegenie/formats/paths';

/* What a folder's path says of the code in it. Only its files know their package for sure. */

/** A way to divide a folder's path into a source root and a package. */
export interface Reading {
  readonly root: string;
  readonly name: string;
}

export interface Layout {
  /** The folder that has the source sets. */
  readonly module: string;
  /** Such as `main`, `testFixtures` or `main/java11`. */
  readonly set: string;
  /** One in the standard layout. In any other, each that is plausible. */
  readonly readings: readonly Reading[];
}

const STANDARD =
  /^(?:(.*?)\/)??src\/(?!(?:com|org)\/)([^/]+)\/(java(?:\d+|-[\w-]+)?|kotlin|groovy|scala)(?=\/|$)/;

const ROOT_NAME =
  /^(?:src(?:[-_]\w+)?|sources?|main|java\d*|(?:java)?tests?|(?:test|gen)[-_]?src|gen|generated|classes|resources|benchmarks?)$/;
const DOMAIN = /^(?:com|org|edu)$/;

/** These start many packages, but also name many modules. */
const SHORT_DOMAIN = /^(?:net|dev|[a-z]{2})$/;

const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

const BUILD_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];

export function layoutOf(folder: string, hasFile: (path: string) => boolean): Layout {
  const [root, module = '.', set = '', language] = STANDARD.exec(folder) ?? [];
  if (root === undefined) {
    const isProject = (path: string): boolean =>
      path === '.' || BUILD_FILES.some((name) => hasFile(childOf(path, name)));
    return customLayout(folder === '.' ? [] : folder.split('/'), isProject);
  }
  const name = folder.slice(root.length + 1).replaceAll('/', '.');
  return {
    module,
    set: language === 'java' ? set : `${set}/${language}`,
    readings: [{ root, name }],
  };
}

function customLayout(names: readonly string[], isProject: (folder: string) => boolean): Layout {
  const upTo = (count: number): string => names.slice(0, count).join('/') || '.';
  const isRootName = (at: number): boolean => ROOT_NAME.test(names[at] ?? '');
  const [first, last] = packageStarts(names);
  const starts = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  // One name alone, such as `util`, ends too many packages to stand under just any folder.
  const readings = starts
    .filter((at) => names.length - at > 1 || isRootName(at - 1) || isProject(upTo(at)))
    // A folder called `java` is a source root, except among the JDK's own `classes`.
    .filter((at) => names[at] !== 'java' || /^(?:classes|java)$/.test(names[at - 1] ?? ''))
    .map((at) => ({ root: upTo(at), name: names.slice(at).join('.') }));

  const src = names.lastIndexOf('src');
  let start = src === -1 ? names.findIndex((_, at) => at < last && isRootName(at)) : src;
  if (start === -1 && last < names.length) start = last;
  if (start === -1) start = names.findLastIndex((_, at) => isProject(upTo(at + 1))) + 1;
  let end = start;
  while (isRootName(start - 1) && !isProject(upTo(start))) start -= 1;
  while (isRootName(end)) end += 1;
  return { module: upTo(start), set: names.slice(start, end).join('/'), readings };
}

/** The first and last places where the package may start. It has begun by a name such as `com`. */
function packageStarts(names: readonly string[]): [number, number] {
  const first = names.findLastIndex((name) => !IDENTIFIER.test(name)) + 1;
  const from = Math.max(first, names.lastIndexOf('src') + 1);
  const domain = names.findIndex((name, at) => at >= from && DOMAIN.test(name));
  if (domain !== -1) return [first, domain];
  const short = names.findIndex(
    (name, at) => at >= from && SHORT_DOMAIN.test(name) && ROOT_NAME.test(names[at - 1] ?? ''),
  );
  return [first, short === -1 ? names.length : short];
}
