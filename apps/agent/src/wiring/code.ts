import { join } from 'node:path';
import { unique } from '@codegenie/contracts';
import type { Code } from '@codegenie/runtime';
import type { Codegenie } from '@codegenie/sdk';
import { openDisk } from '@codegenie/workspace/disk';
import type { Environment } from '../place.ts';

/** codegenie's questions, through the SDK, which is loaded with the first of them. */
export function openCode(env: Environment): Code {
  const disk = openDisk(env);
  const open = async (root: string): Promise<Codegenie> =>
    (await import('@codegenie/sdk')).createCodegenie({ root, env });
  const existing = (root: string, files: readonly string[]): string[] =>
    files.filter((path) => disk.kindOf(join(root, path)));

  return {
    async bundle(root, goal, files, budget, signal) {
      const input = { goal, files: existing(root, files), budget };
      return (await (await open(root)).contextCompile(input, { signal })).markdown;
    },
    async reach(root, files, signal) {
      const targets = existing(root, files);
      if (targets.length === 0) return [];
      const report = await (await open(root)).impact({ targets, save: false }, { signal });
      return [...report.impactedFiles, ...report.impactedTests].map(({ path }) => path);
    },
    async assess(root, base, signal) {
      const repository = await open(root);
      const options = { signal, moment: {} };
      const report = await repository.impact({ base, gates: true, save: false }, options);
      const diff = await repository.graphDiff({ before: base }, options);
      const tests = report.recommendedCommands.filter(({ kind }) => kind === 'tests');
      const code =
        report.changedSymbols.length > 0 || report.changes.some((one) => one.changesTopLevel);
      return {
        changesCode: code,
        testCommands: unique(tests.map(({ command }) => command)),
        unrunnableTests: report.unrunnableTests,
        flags: report.gates?.flags ?? [],
        verdict: diff.verdict,
        broken: [
          ...diff.dangling.filter(({ possible }) => !possible),
          ...diff.unresolvedImports.filter(({ wasResolved }) => wasResolved),
        ],
        newCycles: diff.newCycles.map(({ members }) => members),
      };
    },
  };
}
