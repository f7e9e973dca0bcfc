import { CodegenieError, didYouMean, unique } from '@codegenie/contracts';
import { code, prose, series } from '@codegenie/formats/markdown-text';
import { chainOf } from '@codegenie/impact/wording';
import type { Outcome } from '../run.ts';
import { type Found, look } from './impact.ts';
import { isAsked, pathOf, type Scene } from './scene.ts';
import { riskLines } from './wording.ts';

/** A judgment. */
const MAX_FILES = 5;

/** Which of the failing files the uncommitted edits reach, and how. */
export async function failureStep(scene: Scene): Promise<Outcome> {
  const { files, command = '', log = '' } = scene.occasion;
  const given = unique(files.map((typed) => fileOf(typed, scene)));
  const found = await look({}, scene);
  const named = pathsIn(`${command}\n${log}`);
  const ways = waysOf(found).filter(({ path }) => given.includes(path) || named.has(path));
  const unreached = given.filter((path) => !ways.some((way) => way.path === path));
  const summary = [
    ...(ways.length > 0 ? ['The uncommitted edits reach files that the failure names:'] : []),
    ...ways.slice(0, MAX_FILES).map(({ path, how }) => `- ${code(path)} ${how}`),
    ...(ways.length > MAX_FILES ? [`- and ${ways.length - MAX_FILES} more`] : []),
    ...(unreached.length > 0
      ? [
          `The graph has no way from the uncommitted edits to ${series(unreached.map(code), MAX_FILES)}.`,
        ]
      : []),
  ];
  const lines = summary.length === 0 && isAsked(scene) ? riskLines(found) : summary;
  return { summary: lines, impactAnalysisId: found.reportId };
}

/** Runners name a test as `path::name` or `path:line`. */
function fileOf(typed: string, scene: Scene): string {
  const whole = pathOf(typed, scene);
  const path = pathOf(typed.replace(/::.*|(?::\d+)+$/, ''), scene);
  const { files } = scene.tree;
  const found = [whole, path].find((each) => files.includes(each));
  if (found) return found;
  throw new CodegenieError(
    'not_found',
    `${typed} is not a file of the repository.${didYouMean(path, files)}`,
  );
}

function waysOf({ files, tests, reached }: Found): { path: string; how: string }[] {
  const edited = files.filter(({ isCosmetic }) => !isCosmetic).map(({ path }) => path);
  return [
    ...[...tests, ...reached]
      .filter(({ path }) => !edited.includes(path))
      .map(({ path, reasons }) => ({
        path,
        how: reasons.length > 1 ? chainOf(reasons, code) : `(${prose(chainOf(reasons, code))})`,
      })),
    ...edited.map((path) => ({ path, how: 'is itself edited' })),
  ];
}

/** Each path in the text with each of its ends, since runners print absolute paths too. */
function pathsIn(text: string): Set<string> {
  const words = new Set(text.replaceAll('\\', '/').split(/[\s"'():,]+/));
  const paths = [...words].filter((word) => word.length < 1000 && word.includes('.'));
  return new Set(
    paths.flatMap((path) => path.split('/').map((_, at, names) => names.slice(at).join('/'))),
  );
}
