import { lazy, unique } from '@codegenie/contracts';
import type { PurlType } from '@codegenie/formats';
import { isInside } from '@codegenie/formats/paths';
import { pythonModulesOf } from '@codegenie/formats/python';
import type { Change } from '../change/model.ts';
import { scopeOf } from './file-roles.ts';
import { joined, NOWHERE, type Starts } from './model.ts';

/** Tools that read the code, and take no part in running it. */
const READS_ONLY =
  /^(?:@types\/|types-)|(?:^|[/@-])(?:eslint|prettier|biomejs|stylelint|oxlint|commitlint|changesets|markdownlint|knip|publint|husky|lint-staged|typedoc|ruff|mypy|pyright|flake8|black|isort|pre-commit|sphinx|mkdocs|twine)(?:$|[/-])|-stubs$/;

/** These run the tests, or compile them, whoever else imports them. */
const RUNS_TESTS = /^(?:jest|vitest|mocha|typescript|pytest|junit:junit|org\.junit.*)$/;

/** Whether the id of an external package, without its scheme, is that of a dependency. */
const IS_OF: Readonly<
  Record<PurlType, readonly [scheme: string, test: (imported: string, name: string) => boolean]>
> = {
  npm: ['npm', (imported, name) => imported === name],
  cargo: ['cargo', (imported, name) => imported === name],
  golang: ['go', (imported, name) => isInside(name, imported)],
  pypi: ['python', (imported, name) => pythonModulesOf(name).includes(imported.toLowerCase())],
  maven: [
    'java',
    (imported, name) =>
      `${imported}.`.startsWith(`${name.split(':')[0]?.split('.').slice(0, 3).join('.')}.`),
  ],
};

/** The code that imports these packages, which `path` declares or locks. One that no code imports may be loaded by anything. */
export function startsOfPackages(
  names: readonly string[],
  type: PurlType,
  path: string,
  { graph }: Change,
): Starts {
  const folder = scopeOf(path);
  const [scheme, isOf] = IS_OF[type];
  const imported = lazy(() =>
    unique(
      graph.paths.flatMap((each) =>
        isInside(folder, each) ? graph.importsIn(each).map(({ to }) => to) : [],
      ),
    ).filter((id) => id.startsWith(`${scheme}:`)),
  );
  return joined(
    names.map((name) => {
      const ids =
        type === 'npm' || type === 'cargo'
          ? [`${scheme}:${name}`]
          : imported().filter((id) => isOf(id.slice(scheme.length + 1), name));
      const users = ids.flatMap(graph.usagesOf).filter((use) => isInside(folder, use.path));
      const seeds = users.map(({ from }) => ({
        id: from,
        cause: `uses ${name}, which ${path} changes`,
      }));
      if (RUNS_TESTS.test(name))
        return {
          seeds,
          widenings: [{ folder, path, cause: `changes ${name}, which builds or runs the tests` }],
        };
      if (seeds.length > 0) return { seeds, widenings: [] };
      return READS_ONLY.test(name)
        ? NOWHERE
        : {
            seeds,
            widenings: [
              { folder, path, cause: `changes ${name}, which no file imports, so any may need it` },
            ],
          };
    }),
  );
}
