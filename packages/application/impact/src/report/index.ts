import { savedIdOf } from '@codegenie/contracts';
import { affectedBy } from '../affected.ts';
import type { Change } from '../change/model.ts';
import type { ImpactPorts } from '../ports.ts';
import { commandsFor } from '../tests/commands.ts';
import { testsIn } from '../tests/runnable.ts';
import { commitsOf, pastOf, usuallyChanged } from './history.ts';
import { lossesOf } from './losses.ts';
import { reachedParts } from './reached.ts';
import { riskOf } from './risk.ts';
import type { Report } from './schema.ts';
import { splitOf } from './split.ts';
import { communitiesTouched, surfaceParts } from './structure.ts';
import { ownersOf, packagesOf, pagesOf } from './surroundings.ts';

/** All that is known of a change. But for its id and its time, the same files give the same report. */
export async function reportOf(change: Change, ports: ImpactPorts): Promise<Report> {
  const { origin, current, before, after, graph, files } = change;
  const [past, commits, affected] = await Promise.all([
    pastOf(origin, ports, !current.tree.tracksCache),
    commitsOf(origin, current.tree.commit, ports),
    affectedBy(change),
  ]);
  const reached = reachedParts(affected, change);
  const changedFiles = files.map(({ path }) => path);
  const impacted = reached.impactedFiles.map(({ path }) => path);
  const sure = reached.impactedFiles.flatMap(({ path, possible }) => (possible ? [] : path));
  const allTests = testsIn(graph);
  const { commands, unrunnable } = await commandsFor(reached.impactedTests, allTests, {
    graph,
    tree: after.tree,
  });
  const findings = {
    schemaVersion: 1 as const,
    graphVersion: after.index.header.version,
    input: { ...origin, given: origin.given.map((text) => ports.sanitizer.scrub(text)) },
    commits,
    changedFiles,
    changes: [...files],
    ...(await surfaceParts(change, affected)),
    ...reached,
    testFiles: allTests.length,
    widened: affected.widenings.map(({ folder, path, cause }) => ({ folder, path, cause })),
    impactedPackages: packagesOf(changedFiles, impacted, graph),
    ...pagesOf(change),
    communities: await communitiesTouched(changedFiles, sure, change, ports),
    owners: await ownersOf(changedFiles, impacted, change),
    usuallyChanged: usuallyChanged(past, change),
    recommendedCommands: commands,
    unrunnableTests: unrunnable,
    suggestedSplit: splitOf(change),
  };
  const createdAt = new Date().toISOString();
  const id = savedIdOf(
    createdAt,
    ports.hasher.content(
      JSON.stringify([before.index.header.version, findings.graphVersion, origin]),
    ),
  );
  const losses = await lossesOf(change, affected);
  return { id, createdAt, ...findings, ...riskOf(findings, change, losses) };
}
