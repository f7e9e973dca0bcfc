import { editSites, type Site } from '../graph/edit-sites.ts';
import { tasksOfCommits } from '../localisation/tasks.ts';
import type { Question } from './features.ts';

const QUERY_WORDS = 4;

/** A question, and the place that is edited before it. */
export type Round = Question & Site;

export function roundsOf(root: string, wanted: number): Round[] {
  const sites = editSites(root, wanted);
  const tasks = tasksOfCommits(root, sites.length);
  return sites.map((site, at) => {
    const goal = tasks[at]?.text ?? site.name;
    return { ...site, target: `${site.path}::${site.name}`, goal, query: queryOf(goal) };
  });
}

/** What to search for: the first words of a goal. */
export function queryOf(goal: string): string {
  return (goal.match(/\w+/g) ?? []).slice(0, QUERY_WORDS).join(' ');
}
