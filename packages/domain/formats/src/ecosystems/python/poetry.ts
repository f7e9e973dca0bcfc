import { groupBy, unique } from '@codegenie/contracts';
import { at, entries, isFields, isTrue, list, text, texts } from '../../syntax/fields.ts';
import { pathFrom } from '../membership.ts';
import { versionText } from '../version-text.ts';
import { type Declared, declare } from './manifest.ts';
import { normalizeName, type Requirement } from './requirement.ts';

/* The `tool.poetry` table: https://python-poetry.org/docs/dependency-specification/ */

export interface TableRequirement extends Requirement {
  /** Only an extra asks for it. */
  readonly optional: boolean;
}

/** A table from names to constraints, as Poetry's files and a Pipfile have. */
export function requirementTable(table: unknown, file: string): TableRequirement[] {
  return entries(table).map(([name, value]) => {
    // A list holds one constraint for each platform or version of Python.
    const constraints = list(value);
    const ranges = constraints.flatMap(
      (one) => versionText(isFields(one) ? one.version : one) ?? [],
    );
    const [reference] = constraints.flatMap((one) => text(at(one, 'path')) ?? []);
    return {
      name: normalizeName(name),
      range: unique(ranges).join(' || ') || undefined,
      extras: unique(constraints.flatMap((one) => texts(at(one, 'extras')).map(normalizeName))),
      folder: reference && pathFrom(file, reference),
      optional: constraints.every((one) => isTrue(at(one, 'optional'))),
    };
  });
}

/** Poetry's requirements, merged with the `standard` ones of the `project` table. */
export function poetryRequirements(
  poetry: unknown,
  path: string,
  standard: readonly Declared[],
): Declared[] {
  const main = [at(poetry, 'dependencies'), at(poetry, 'group', 'main', 'dependencies')]
    .flatMap((table) => requirementTable(table, path))
    .filter(({ name }) => name !== 'python');
  const groups: (readonly [string, unknown])[] = [
    ['dev', at(poetry, 'dev-dependencies')],
    ...entries(at(poetry, 'group'))
      .filter(([name]) => name !== 'main')
      .map(([name, group]) => [normalizeName(name), at(group, 'dependencies')] as const),
  ];
  return [
    ...mainRequirements(main, at(poetry, 'extras'), path, standard),
    ...groups.flatMap(([name, table]) =>
      requirementTable(table, path).map((requirement) =>
        declare(requirement, path, { kind: 'group', name, only: 'poetry' }),
      ),
    ),
  ];
}

export function optionalGroups(poetry: unknown): string[] {
  return entries(at(poetry, 'group'))
    .filter(([, group]) => isTrue(at(group, 'optional')))
    .map(([name]) => normalizeName(name));
}

/** Where the `project` table has dependencies, Poetry's table only says where to get them. */
function mainRequirements(
  main: readonly TableRequirement[],
  extras: unknown,
  path: string,
  standard: readonly Declared[],
): Declared[] {
  const folders = new Map(main.map(({ name, folder }) => [name, folder]));
  const enriched = standard.map((one) => ({ ...one, folder: one.folder ?? folders.get(one.name) }));
  if (standard.some(({ scope }) => scope === 'runtime')) return enriched;
  const extrasByMember = groupBy(
    entries(extras).flatMap(([extra, members]) => texts(members).map((name) => ({ extra, name }))),
    ({ name }) => normalizeName(name),
  );
  const own = main.flatMap((requirement): Declared[] => {
    if (!requirement.optional) return [declare(requirement, path)];
    return (
      extrasByMember
        .get(requirement.name)
        ?.map(({ extra }) => declare(requirement, path, { kind: 'extra', name: extra })) ?? [
        { ...declare(requirement, path), scope: 'optional' },
      ]
    );
  });
  return [...own, ...enriched];
}
