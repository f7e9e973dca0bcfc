import { at, entries, isFields, text, texts } from '../../syntax/fields.ts';
import type { Task } from './manifest.ts';

/** The keys whose steps may be other tasks. */
const TASK_KEYS = ['ref', 'sequence', 'composite'];

/** The keys under which Poe, PDM and Pipenv keep a task's steps. `cmd` may be a list of words. */
const STEP_KEYS = ['shell', 'script', 'call', ...TASK_KEYS];

/** A leading underscore marks a task that is not for direct use, or PDM's shared settings. */
export function tasksIn(table: unknown, runner: Task['runner']): Task[] {
  return entries(table)
    .filter(([name]) => !name.startsWith('_'))
    .map(([name, definition]) => ({
      runner,
      name,
      runs: bodyOf(definition).trim() || undefined,
      callsTasks: runner === 'hatch' || listsTasks(definition),
      folder: text(at(definition, 'cwd') ?? at(definition, 'working_dir')),
    }));
}

function listsTasks(definition: unknown): boolean {
  return Array.isArray(definition) || TASK_KEYS.some((key) => at(definition, key));
}

function bodyOf(definition: unknown): string {
  if (Array.isArray(definition)) return definition.map(bodyOf).filter(Boolean).join(' && ');
  if (!isFields(definition)) return texts(definition).join();
  if (definition.cmd) return texts(definition.cmd).join(' ');
  return bodyOf(STEP_KEYS.flatMap((key) => at(definition, key) ?? []));
}
