import { isDefined, unique } from '@codegenie/contracts';
import { entries, type PackageJson, text } from '@codegenie/formats/javascript';
import { resolvePath } from '@codegenie/formats/paths';
import { isTestCode } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';

/** The file that a specifier leads to from a package's folder. */
export type Find = (manifest: PackageJson, specifier: string) => string | undefined;

const MAIN_FIELDS = ['main', 'module', 'types', 'typings', 'browser'];

/** These offer one source in several formats, which an import of the subpath finds. */
const FORMATS = /^(?:import|require|default|types|module|node)$/;

/** The source files that a package offers for import, each by a name. A miss costs much, so few are tried. */
export function entryFilesOf(manifest: PackageJson, graph: Graph, find: Find): string[] {
  const { name, exports, fields, folder } = manifest;
  const found = [
    ...(exports ? [] : ['']),
    ...MAIN_FIELDS.flatMap((field) => text(fields[field]) ?? []),
  ].map((target) => find(manifest, `./${target}`));
  for (const [subpath, target] of exports ?? []) {
    if (subpath.includes('*')) continue;
    const specifier = `${name}${subpath.slice(1)}`;
    const others = leavesOf(target).filter(
      ({ file, isSpecial }) => isSpecial || graph.isRead(resolvePath(folder, file)),
    );
    found.push(find(manifest, specifier), ...others.map(({ file }) => find(manifest, file)));
  }
  return found.filter(isDefined);
}

/** An import leads to the source, but where that is JavaScript its types are declared beside it. */
export function withDeclarations(files: readonly string[], graph: Graph): string[] {
  const declared = files.map((path) => path.replace(/\.([cm]?)js$/, '.d.$1ts'));
  return unique([...files, ...declared.filter((path) => graph.isRead(path))]);
}

/** Whether a package offers a file of its own through a subpath with a star. */
export function isOpenedByStar(path: string, manifest: PackageJson, find: Find): boolean {
  const { name, exports = [], folder } = manifest;
  const opens = ([subpath, target]: readonly [string, unknown]): boolean =>
    subpath.includes('*') &&
    !opensOnlyBuild(target, manifest) &&
    !isTestCode(path) &&
    starsFor(folder === '.' ? path : path.slice(folder.length + 1), subpath, target).some(
      (star) =>
        find(
          manifest,
          `${name}${subpath.slice(1)}`.replace('*', () => star),
        ) === path,
    );
  return [...exports].some(opens);
}

/** `"./*": "./*"` lets tools at whatever is packed, which says nothing of a source that is not. */
function opensOnlyBuild(target: unknown, { fields: { files } }: PackageJson): boolean {
  const isSource = (entry: unknown): boolean => /^(?:\.?\/)?(?:src|source|lib|\*)/.test(`${entry}`);
  return (
    target === './*' && Array.isArray(files) && files.includes('dist') && !files.some(isSource)
  );
}

function leavesOf(target: unknown, isSpecial = false): { file: string; isSpecial: boolean }[] {
  if (typeof target === 'string') return [{ file: target, isSpecial }];
  if (Array.isArray(target)) return target.flatMap((next) => leavesOf(next, isSpecial));
  return entries(target).flatMap(([name, next]) =>
    leavesOf(next, isSpecial || !FORMATS.test(name)),
  );
}

/** What the star may stand for, to lead to this file: all after the folder that comes before the star. */
function starsFor(path: string, subpath: string, target: unknown): string[] {
  const stem = `/${path.replace(/(?:\.d)?\.\w+$/, '')}`;
  const leads = [subpath, ...leavesOf(target).map(({ file }) => file)].map(
    (pattern) => /\/[^/]+\/[^/]*(?=\*)/.exec(pattern)?.[0] ?? '/src/',
  );
  const rests = leads.flatMap((lead) =>
    stem.includes(lead) ? stem.slice(stem.indexOf(lead) + lead.length) : [],
  );
  if (subpath.startsWith('./*')) rests.push(stem.slice(1), stem.replace(/^\/[^/]+\//, ''));
  return unique(rests.flatMap((rest) => [rest, `${rest}.js`, rest.replace(/\/index$/, '')]));
}
