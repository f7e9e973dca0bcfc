import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GraphTool, GraphTools } from '../graph-tools.ts';
import {
  after,
  type Command,
  type Contender,
  type Measurement,
  outputOf,
  race,
} from '../measure.ts';
import { editSites, type Site } from './edit-sites.ts';
import { addExport, addStatement, type Edit } from './edits.ts';

export interface Result {
  readonly ours: Measurement;
  readonly peer?: Measurement;
}

type Job = (tool: GraphTool, sites: readonly Site[]) => Contender;

/** In the order that they run: the first leaves the graph that the others need. */
const JOBS = new Map<string, Job>([
  ['Cold build', coldBuild],
  ['Ask, with nothing changed', ask],
  ['Edit one file, then ask for the impact', editThenImpact],
  ['Add a statement to a function, then ask', editThenAsk(addStatement)],
  ['Add an exported function, then ask', editThenAsk(addExport)],
]);

/** Each job's result, by its title. Both tools get the same edits and questions in the same order. */
export function runJobs(
  { ours, peer }: GraphTools,
  rounds: number,
  only = '',
): Map<string, Result> {
  // The run that measures memory takes the first site, which is the most imported file.
  const sites = editSites(ours.root, rounds + 1);
  const resultOf = (job: Job): Result =>
    peer
      ? race({ ours: job(ours, sites), peer: job(peer, sites) }, rounds)
      : race({ ours: job(ours, sites) }, rounds);
  return new Map(
    [...JOBS]
      .filter(([title]) => title.includes(only))
      .map(([title, job]) => [title, resultOf(job)]),
  );
}

function coldBuild({ state, build }: GraphTool): Contender {
  return after(() => rmSync(state, { recursive: true, force: true }), build);
}

function ask(tool: GraphTool, sites: readonly Site[]): Contender {
  return siteBySite(sites, (site) => [tool.askCallers(site)]);
}

function editThenAsk(edit: Edit): Job {
  return (tool, sites) =>
    siteBySite(sites, (site, serial) => {
      const file = join(tool.root, site.path);
      writeFileSync(file, edit(readFileSync(file, 'utf8'), site, serial));
      return [...tool.refresh, tool.askCallers(site)];
    });
}

/** Each edit is made to the committed files, of which both tools have already been asked. */
function editThenImpact(tool: GraphTool, sites: readonly Site[]): Contender {
  let undo = (): void => {};
  return siteBySite(sites, (site, serial) => {
    const file = join(tool.root, site.path);
    const commands = [...tool.refresh, tool.askImpact];
    undo();
    for (const command of commands) outputOf(command);
    const text = readFileSync(file, 'utf8');
    undo = () => writeFileSync(file, text);
    writeFileSync(file, addStatement(text, site, serial));
    return commands;
  });
}

function siteBySite(
  sites: readonly Site[],
  prepare: (site: Site, serial: number) => readonly Command[],
): Contender {
  const remaining = sites.entries();
  return () => {
    const { done, value } = remaining.next();
    if (done) throw new Error('There are more runs than files to edit.');
    const [serial, site] = value;
    return prepare(site, serial);
  };
}
