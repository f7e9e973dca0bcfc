import { outputOf } from '../measure.ts';
import { inScratchFolder } from '../repository.ts';
import { git } from './git.ts';
import type { Fault, Truth } from './truth.ts';

/** Of the suite's stable files alone. */
export interface Prediction {
  readonly fault: Fault;
  readonly files: number;
  readonly failing: readonly string[];
  readonly predicted: readonly string[];
  /** Why `impact` gave no answer, which counts as predicting nothing. */
  readonly error?: string;
}

/** Asks `impact` about each fault that failed a test, in a clone at the recorded commit. */
export function predict(
  repository: string,
  { suite, faults }: Truth,
  cli: string,
): Promise<Prediction[]> {
  const stable = suite.files.filter((file) => !suite.unstable.includes(file));
  const among = (files: readonly string[]): string[] => stable.filter((it) => files.includes(it));

  return inScratchFolder((root) => {
    git(root, ['clone', '--quiet', '--shared', '--no-checkout', repository, '.']);
    git(root, ['checkout', '--quiet', '--detach', suite.commit]);
    return faults
      .filter((fault) => among(fault.failing).length > 0)
      .map((fault) => {
        git(root, ['apply', '--whitespace=nowarn'], fault.diff);
        const { paths, error } = impactedTests(root, cli);
        git(root, ['checkout', '--quiet', '--', '.']);
        const failing = among(fault.failing);
        return { fault, files: stable.length, failing, predicted: among(paths), error };
      });
  });
}

function impactedTests(cwd: string, cli: string): { paths: string[]; error?: string } {
  try {
    const report = JSON.parse(outputOf({ cwd, args: [cli, 'impact', '--changed', '--json'] }));
    return { paths: report.impactedTests.map(({ path }: { path: string }) => path) };
  } catch (error) {
    return { paths: [], error: String(error).trim() };
  }
}
