import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { execute, jsonLinesOf, NOTHING_RAN, type Run, type Runner } from './runner.ts';

interface TestFile {
  readonly path: string;
  readonly tests: readonly string[];
  /** Go's test cache does not see what another program builds or reads. */
  readonly startsPrograms: boolean;
}

interface Package {
  readonly name: string;
  readonly folder: string;
  readonly files: readonly TestFile[];
}

/** A line of `go test -json`. */
interface Event {
  readonly Action: string;
  readonly Package?: string;
  readonly Test?: string;
  readonly FailedBuild?: string;
}

const LIST_FORMAT =
  '{{.ImportPath}}\t{{.Dir}}\t{{join .TestGoFiles "\t"}}\t{{join .XTestGoFiles "\t"}}';
const TEST = /(?<=^func )(?!TestMain\b)(?:Test|Example|Fuzz)\w*/gm;
const BINARY_FLAG = /^-(?:skip=|timeout=|short$)/;

/** The arguments are flags of `go test`, each written as one word: `-timeout=10s`. */
export const go: Runner = async (run) => {
  const packages = await testedPackages(run);
  if (packages.length === 0) return NOTHING_RAN;
  const cached = packages.filter(({ files }) => !files.some((file) => file.startsPrograms));
  const failures = cached.length > 0 ? await failuresIn(run, cached) : [];
  if (!failures) return undefined;

  const failed: TestFile[] = [];
  for (const each of packages) {
    const own = failures.filter((event) => event.Package === each.name);
    const hasPassed = own.length === 0 && cached.includes(each) && !run.isFaultless;
    if (!hasPassed) failed.push(...(await failingFiles(run, each, own)));
  }
  return {
    files: packages.flatMap(({ files }) => files.map(({ path }) => path)),
    failed: failed.map(({ path }) => path),
  };
};

/** Files of helpers or benchmarks alone run nothing, so they are left out. */
async function testedPackages(run: Run): Promise<Package[]> {
  const { stdout } = await execute(run, ['go', 'list', '-e', '-f', LIST_FORMAT, './...']);
  const packages = stdout.split('\n').map((line): Package => {
    const [name = '', folder = '', ...names] = line.split('\t').filter(Boolean);
    const files = names.map((file): TestFile => {
      const source = readFileSync(join(folder, file), 'utf8');
      const path = relative(run.root, join(folder, file));
      return {
        path,
        tests: source.match(TEST) ?? [],
        startsPrograms: source.includes('"os/exec"'),
      };
    });
    return { name, folder, files: files.filter(({ tests }) => tests.length > 0) };
  });
  return packages.filter(({ files }) => files.length > 0);
}

async function failuresIn(run: Run, packages: readonly Package[]): Promise<Event[] | undefined> {
  const names = packages.map(({ name }) => name);
  const { status, stdout } = await execute(run, ['go', 'test', '-json', ...run.args, ...names]);
  const failures = jsonLinesOf<Event>(stdout).filter((event) => event.Action === 'fail');
  return status === 0 || failures.length > 0 ? failures : undefined;
}

/** A panic ends a package's run, so each file that was not seen to fail is run again alone. */
async function failingFiles(
  run: Run,
  { name, folder, files }: Package,
  failures: readonly Event[],
): Promise<readonly TestFile[]> {
  const isSeen = ({ tests }: TestFile): boolean =>
    failures.some(({ Test = '', FailedBuild }) => FailedBuild || tests.includes(Test));
  if (files.every(isSeen)) return files;

  const binary = join(run.scratch, 'package.test');
  const build = await execute(run, ['go', 'test', '-c', '-o', binary, ...run.args, name]);
  if (build.status !== 0) return files;

  const flags = run.args
    .filter((arg) => BINARY_FLAG.test(arg))
    .map((arg) => `-test.${arg.slice(1)}`);
  const failing = files.filter(isSeen);
  for (const file of files.filter((file) => !isSeen(file))) {
    const command = [binary, `-test.run=^(${file.tests.join('|')})$`, '-test.failfast', ...flags];
    const { status } = await execute({ ...run, root: folder }, command);
    if (status !== 0) failing.push(file);
  }
  return failing;
}
