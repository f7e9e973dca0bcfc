import { at, entries, isTrue, list, text, texts } from '../../syntax/fields.ts';
import { pathFrom } from '../membership.ts';
import type { UvSettings } from './manifest.ts';
import { normalizeName } from './requirement.ts';

/* The `tool.uv` table: https://docs.astral.sh/uv/reference/settings/ */

export function uvSettings(pyproject: unknown, path: string): UvSettings {
  const uv = at(pyproject, 'tool', 'uv');
  const workspace = at(uv, 'workspace');
  const sources = entries(at(uv, 'sources')).map(([name, value]) => {
    const [reference] = list(value).flatMap((one) => text(at(one, 'path')) ?? []);
    const member = list(value).some((one) => isTrue(at(one, 'workspace')));
    return [
      normalizeName(name),
      { folder: reference && pathFrom(path, reference), member },
    ] as const;
  });
  return {
    workspace: workspace
      ? { members: texts(at(workspace, 'members')), exclude: texts(at(workspace, 'exclude')) }
      : undefined,
    sources: new Map(sources),
    defaultGroups: defaultGroups(
      at(uv, 'default-groups') ?? ['dev'],
      at(pyproject, 'dependency-groups'),
    ),
  };
}

function defaultGroups(setting: unknown, table: unknown): string[] {
  const groups = new Map(entries(table).map(([name, items]) => [normalizeName(name), list(items)]));
  const names = new Set(
    setting === 'all' ? ['dev', ...groups.keys()] : texts(setting).map(normalizeName),
  );
  // The set grows while it is walked.
  for (const name of names) {
    const included = (groups.get(name) ?? []).flatMap((item) => texts(at(item, 'include-group')));
    for (const other of included) names.add(normalizeName(other));
  }
  return [...names];
}
