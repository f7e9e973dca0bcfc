import { counted, memoizedWeakly, RISKS } from '@codegenie/contracts';
import { isAside } from '@codegenie/formats/place';
import { isTestCode } from '@codegenie/formats/test-names';
import type { Graph } from '@codegenie/graph';
import type { Change } from '../change/model.ts';
import type { Losses } from './losses.ts';
import type { Report } from './schema.ts';

type Findings = Omit<Report, 'risk' | 'riskCauses' | 'id' | 'createdAt'>;
type Cause = Report['riskCauses'][number];

/* Judgments. */
const SOME_FILES = 5;
const MANY_FILES = 25;
const LARGE_SHARE = 0.25;
const MANY_PACKAGES = 4;

const isProduct = (path: string): boolean => !isTestCode(path) && !isAside(path);

const countProductFiles = memoizedWeakly(
  (graph: Graph) => graph.paths.filter((path) => isProduct(path) && graph.isCode(path)).length,
);

/** The gravest of its causes, which come in that order. */
export function riskOf(
  findings: Findings,
  change: Change,
  { broken, unpublished }: Losses,
): Pick<Report, 'risk' | 'riskCauses'> {
  const { changedSymbols, impactedTests, impactedDecisions, widened } = findings;
  const { files, packages, spansPackages } = extentOf(findings, change);
  // It takes a look at every path, and is of no use with fewer.
  const total = files >= SOME_FILES ? countProductFiles(change.graph) : 0;
  const isWide = files >= MANY_FILES && files >= total * LARGE_SHARE;
  const reshaped = changedSymbols.flatMap(({ name, isPublic, formerSignature }) =>
    isPublic && formerSignature !== undefined ? name : [],
  );
  const hasCode = changedSymbols.some(
    ({ path, status, kind }) =>
      isProduct(path) && status !== 'deleted' && (kind === 'function' || kind === 'method'),
  );
  const decisions = impactedDecisions.filter(({ isChanged }) => !isChanged);
  const first = (names: readonly string[]): string =>
    `${names[0]}${names.length > 1 ? ` and ${names.length - 1} more` : ''}`;

  const causes = [
    when(
      isWide && decisions.length > 0,
      'architectural',
      `It changes what ${decisions[0]?.path} decides, and much depends on that.`,
    ),
    when(
      packages >= MANY_PACKAGES && unpublished.length + reshaped.length > 0,
      'architectural',
      'It changes a public API that several packages stand on.',
    ),
    when(
      broken.length > 0,
      'high',
      `${counted(broken.length, 'file needs', 'files need')} something that is not there: ${first(broken)}.`,
    ),
    when(
      unpublished.length > 0,
      'high',
      `It removes or renames public API: ${first(unpublished)}.`,
    ),
    when(
      files >= SOME_FILES,
      isWide ? 'high' : 'medium',
      `${counted(files, 'file')} of product code, of ${total}, can run what has changed.`,
    ),
    when(
      packages > 0,
      packages >= MANY_PACKAGES ? 'high' : 'medium',
      spansPackages
        ? `It changes or reaches ${packages} packages.`
        : `It reaches ${counted(packages, 'other package')}.`,
    ),
    when(
      reshaped.length > 0,
      'medium',
      `It changes the signature of public API: ${first(reshaped)}.`,
    ),
    when(hasCode && impactedTests.length === 0, 'medium', 'No test reaches the changed code.'),
    when(
      widened.length > 0,
      'medium',
      `Its reach is not known exactly: ${widened[0]?.path} ${widened[0]?.cause}.`,
    ),
  ].flat();
  const riskCauses = causes.sort((a, b) => RISKS.indexOf(b.risk) - RISKS.indexOf(a.risk));
  return { risk: riskCauses[0]?.risk ?? 'low', riskCauses };
}

/**
 * How many files of product code and packages a change concerns. Where it is in several, those count too, as
 * they would for each part of it: else a larger change could rank lower.
 */
function extentOf(
  { impactedFiles, impactedPackages }: Findings,
  { graph, files }: Change,
): { files: number; packages: number; spansPackages: boolean } {
  const dependents = impactedFiles.filter(({ path, possible }) => !possible && isProduct(path));
  const edited = files.filter(
    ({ path, status, isCosmetic }) =>
      !isCosmetic &&
      status !== 'added' &&
      status !== 'deleted' &&
      isProduct(path) &&
      graph.isCode(path),
  );
  const others = new Set(dependents.flatMap(({ path }) => graph.packagesOf(path)));
  for (const { id, changedFiles } of impactedPackages) if (changedFiles > 0) others.delete(id);
  const own = new Set(edited.flatMap(({ path }) => graph.packagesOf(path)[0] ?? []));
  const ifSeveral = (count: number): number => (count > 1 ? count : 0);
  return {
    files: dependents.length + ifSeveral(edited.length),
    packages: others.size + ifSeveral(own.size),
    spansPackages: own.size > 1,
  };
}

function when(holds: boolean, risk: Cause['risk'], text: string): Cause[] {
  return holds ? [{ risk, text }] : [];
}
