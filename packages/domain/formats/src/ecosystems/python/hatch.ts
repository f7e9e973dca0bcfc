import { at, entries } from '../../syntax/fields.ts';
import { parseToml } from '../../syntax/toml.ts';
import { type Declared, declareAll, type PythonManifest, type Task } from './manifest.ts';
import { tasksIn } from './tasks.ts';

/* hatch.toml, or the `tool.hatch` table: https://hatch.pypa.io/latest/config/environment/overview/ */

export async function parseHatchToml(content: string, path: string): Promise<PythonManifest> {
  const hatch = await parseToml(content);
  return {
    path,
    kind: 'settings',
    installer: at(hatch, 'envs') ? 'hatch' : undefined,
    requirements: hatchRequirements(hatch, path),
    tasks: hatchTasks(hatch),
  };
}

export function hatchRequirements(hatch: unknown, path: string): Declared[] {
  return entries(at(hatch, 'envs')).flatMap(([name, environment]) =>
    ['dependencies', 'extra-dependencies'].flatMap((key) =>
      declareAll(at(environment, key), path, { kind: 'environment', name }),
    ),
  );
}

export function hatchTasks(hatch: unknown): Task[] {
  return entries(at(hatch, 'envs')).flatMap(([name, environment]) =>
    tasksIn(at(environment, 'scripts'), 'hatch').map((task) => ({
      ...task,
      environment: name === 'default' ? undefined : name,
    })),
  );
}
