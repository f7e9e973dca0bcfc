import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { trackedFiles } from '../../repository.ts';
import { execute, type Runner } from './runner.ts';

const SOURCE = /(?:^|\/)src\/(?:main|test)\/java\/(?!module-info)(.+)\.java$/;
const RESOURCES = /^(?:.*\/)?src\/(?:main|test)\/resources(?=\/)/;
/** A case of the XML report: its outermost class, and whether it did not pass. */
const CASE = /<testcase [^>]*?classname="([\w.]+)[^>]*>\s*(<failure|<error)?/g;

/**
 * Compiles all modules of Maven's layout together, and runs JUnit's console launcher, which takes the
 * arguments. That and all dependencies come from `CLASSPATH`.
 */
export const junit: Runner = async (run) => {
  const tracked = trackedFiles(run.root);
  const sources = tracked.filter((path) => SOURCE.test(path));
  const [list, classes, reports] = ['sources', 'classes', 'reports'].map((name) =>
    join(run.scratch, name),
  ) as [string, string, string];
  writeFileSync(list, sources.join('\n'));
  const build = await execute(run, ['javac', '-encoding', 'UTF-8', '-d', classes, `@${list}`]);
  if (build.status !== 0) return undefined;

  const resources = new Set(tracked.flatMap((path) => RESOURCES.exec(path) ?? []));
  const CLASSPATH = [classes, ...resources, process.env.CLASSPATH].join(delimiter);
  const launcher = [
    'java',
    '-ea',
    'org.junit.platform.console.ConsoleLauncher',
    '--details=summary',
  ];
  const options = [`--scan-classpath=${classes}`, `--reports-dir=${reports}`, ...run.args];
  const { stdout } = await execute(run, [...launcher, ...options], { CLASSPATH });
  if (!stdout.includes('Test run finished')) return undefined;

  const pathOf = new Map(sources.map((it) => [SOURCE.exec(it)?.[1]?.replaceAll('/', '.'), it]));
  const cases = readdirSync(reports).flatMap((name) => [
    ...readFileSync(join(reports, name), 'utf8').matchAll(CASE),
  ]);
  const filesOf = (some: typeof cases): string[] =>
    some.flatMap(([, name]) => pathOf.get(name) ?? []);
  return { files: filesOf(cases), failed: filesOf(cases.filter(([, , failure]) => failure)) };
};
