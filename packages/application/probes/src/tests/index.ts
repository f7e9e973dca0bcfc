import { compareText, groupBy } from '@codegenie/contracts';
import {
  byProminence,
  folderOf,
  foldersUpFrom,
  isAside,
  nameOf,
  type Package,
  testFolderOf,
} from '@codegenie/formats';
import * as z from 'zod';
import { sight } from '../signs.ts';
import { sourceProbe } from '../source-probe.ts';
import { ownerFinder } from '../workspaces/by-ecosystem.ts';
import { fixtureFoldersOf, packagesOf, workspaces } from '../workspaces/index.ts';
import { RUNNERS, type Runner } from './runners.ts';
import { findTestFiles } from './test-files.ts';

const schema = z.object({
  runners: z.array(
    z.object({
      name: z.string(),
      /** The most central file that shows it to be in use. */
      source: z.string(),
      config: z.array(z.string()).optional(),
    }),
  ),
  files: z.int(),
  /** Folders of tests, or the packages in which tests lie beside the code. */
  folders: z.array(z.object({ path: z.string(), files: z.int() })),
});

export type TestFacts = z.infer<typeof schema>;

export const tests = sourceProbe<TestFacts>({
  name: 'tests',
  version: '2',
  layer: 'structure',
  tasks: ['test'],
  requires: [workspaces.name],
  declaredInputs: ['**'],
  schema,
  async read(source, context) {
    const packages = packagesOf(context);
    const own = packages.filter((pkg) => !isAside(pkg.manifest));
    const files = (await findTestFiles(source)).filter(outside(fixtureFoldersOf(context)));
    const configFiles = configFilesIn(source.files);
    const runners = byProminence(
      Object.entries(RUNNERS).flatMap(
        ([name, runner]) => evidenceOf(name, runner, own, configFiles) ?? [],
      ),
    );

    const ownerOf = ownerFinder(packages);
    const homeOf = (path: string): string =>
      testFolderOf(path)?.slice(0, -1) ?? ownerOf(path)?.path ?? folderOf(path);
    const folders = [...groupBy(files, homeOf)]
      .map(([path, held]) => ({ path, files: held.length }))
      .sort((a, b) => b.files - a.files || compareText(a.path, b.path));
    return { schemaSlice: { runners, files: files.length, folders }, rawArtifacts: { files } };
  },
});

function outside(folders: readonly string[]): (path: string) => boolean {
  const held = new Set(folders);
  return (path) => held.size === 0 || !foldersUpFrom(folderOf(path)).some((each) => held.has(each));
}

function configFilesIn(files: readonly string[]): string[] {
  const anyConfig = new RegExp(
    Object.values(RUNNERS)
      .flatMap(({ config }) => config?.source ?? [])
      .join('|'),
  );
  return files.filter((path) => anyConfig.test(nameOf(path)) && !isAside(path));
}

function evidenceOf(
  name: string,
  runner: Runner,
  packages: readonly Package[],
  configFiles: readonly string[],
): TestFacts['runners'][number] | undefined {
  const config = byProminence([
    ...packages.filter((pkg) => pkg.configures?.includes(name)).map((pkg) => pkg.manifest),
    ...configFiles.filter((path) => runner.config?.test(nameOf(path))),
  ]);
  const declared = packages.flatMap((pkg) => {
    const isStarted = pkg.commands.some(({ runs, command }) =>
      runner.script?.test(runs ?? command),
    );
    if (isStarted || pkg.ecosystem === runner.builtInto) return pkg.manifest;
    return sight(runner, pkg)?.source ?? [];
  });
  const [source] = byProminence([...declared, ...config]);
  return source ? { name, source, config: config.length > 0 ? config : undefined } : undefined;
}
