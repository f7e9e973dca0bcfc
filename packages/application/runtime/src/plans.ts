import { posix } from 'node:path';
import { isSameSpec, type Plan, type TaskSpec } from '@codegenie/agent-model';
import { counted, unique } from '@codegenie/contracts';
import { oneLine } from '@codegenie/formats/markdown-text';
import * as z from 'zod';

/** A judgment. */
const MAX_TASKS = 30;

export const taskFields = () => {
  const texts = (about: string) => z.array(z.string().trim().min(1)).default([]).describe(about);
  return {
    id: z
      .string()
      .regex(/^[A-Za-z\d][\w-]{0,39}$/)
      .describe('A short name, such as add-tax.'),
    title: z.string().trim().min(1).max(100).describe("In the imperative: the commit's subject."),
    goal: z.string().trim().min(1).describe('All that someone with no other brief must know.'),
    files: texts('Every file or folder that it will write, tests too, from the root.'),
    dependsOn: texts('The ids of the tasks whose code it needs.'),
    after: texts('The ids of tasks that should go first, though it can do without them.'),
    acceptance: texts('What must be true when it is done.'),
    checks: texts('Commands that must pass, such as a build. Affected tests are run anyway.'),
  };
};

export const planSchema = (): z.ZodType<Plan> =>
  z.object({
    summary: z.string().trim().min(1).describe('The approach, for the user to confirm.'),
    tasks: z.array(z.object(taskFields())).max(MAX_TASKS),
  });

/** Why a plan cannot be run, in sentences for its designer. */
export function problemsOf({ tasks }: Plan, merged: readonly TaskSpec[]): string[] {
  const ids = tasks.map(({ id }) => id);
  const known = [...ids, ...merged.map(({ id }) => id)];
  const cycle = cycleIn(tasks);
  return unique([
    ...(known.length === 0 ? ['It has no task.'] : []),
    ...ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `Two tasks have the id ${id}.`),
    ...tasks.flatMap((task) => [
      ...earlierThan(task)
        .filter((id) => !known.includes(id))
        .map((id) => `${task.id} waits for ${id}, which is not a task.`),
      ...task.files
        .filter((path) => /^(\/|\.\.(\/|$)|[A-Za-z]:)/.test(posix.normalize(path)))
        .map((path) => `${task.id} names ${path}, which is not a path within the repository.`),
      ...merged
        .filter((done) => done.id === task.id && !isSameSpec(done, task))
        .map(({ id }) => `${id} is already merged. To change its work, add a task with a new id.`),
    ]),
    ...(cycle ? [`The tasks wait for each other in a cycle: ${cycle.join(' -> ')}.`] : []),
  ]);
}

function earlierThan({ dependsOn, after }: TaskSpec): string[] {
  return [...dependsOn, ...after];
}

function cycleIn(tasks: readonly TaskSpec[]): string[] | undefined {
  const cleared = new Set<string>();
  function visit(id: string, trail: readonly string[]): string[] | undefined {
    if (trail.includes(id)) return [...trail.slice(trail.indexOf(id)), id];
    if (cleared.has(id)) return undefined;
    for (const next of tasks.filter((task) => task.id === id).flatMap(earlierThan)) {
      const cycle = visit(next, [...trail, id]);
      if (cycle) return cycle;
    }
    cleared.add(id);
    return undefined;
  }
  return tasks.map(({ id }) => visit(id, [])).find(Boolean);
}

/** For the user to confirm. */
export function planText({ summary, tasks }: Plan): string {
  const listed = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`   ${label}: ${oneLine(items.join(', '))}`] : [];
  return [
    `A plan of ${counted(tasks.length, 'task')}. ${summary}`,
    '',
    ...tasks.flatMap((task, at) => [
      `${at + 1}. ${task.id}: ${oneLine(task.title)}`,
      ...listed('writes', task.files),
      ...listed('after', earlierThan(task)),
      ...listed('checked by', task.checks),
    ]),
  ].join('\n');
}
