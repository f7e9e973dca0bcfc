import { at, entries, isFields, texts } from '../../syntax/fields.ts';
import type { Task } from './manifest.ts';

/** The keys under which Poe, PDM and Pipenv keep a task's steps. `cmd` may be a list of words. */
const STEP_KEYS = ['shell', 'script', 'call', 'ref', 'sequence', 'composite'];

/** A leading underscore marks a task that is not for direct use, or PDM's shared settings. */
export function tasksIn(table: unknown, runner: Task['runner']): Task[] {
  return entries(table)
    .filter(([name]) => !name.startsWith('_'))
    .map(([name, definition]) => ({ runner, name, runs: bodyOf(definition).trim() || undefined }));
}

function bodyOf(definition: unknown): string {
  if (Array.isArray(definition)) return definition.map(bodyOf).filter(Boolean).join(' && ');
  if (!isFields(definition)) return texts(definition).join();
  if (definition.cmd) return texts(definition.cmd).join(' ');
  return bodyOf(STEP_KEYS.flatMap((key) => at(definition, key) ?? []));
}
