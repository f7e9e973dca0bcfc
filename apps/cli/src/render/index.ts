import type { Method, ResultOf } from '@codegenie/sdk';
import { EXIT } from '../exit-codes.ts';
import type { Page } from './page.ts';

interface Presenter<Result> {
  /** Absent for a command that streams its own text. */
  render?(result: Result, page: Page, input: Readonly<Record<string, unknown>>): string[];
  /** For a command whose result can itself be a failure. */
  exitCode?(result: Result): number;
}

const failsUnlessOk = ({ ok }: { readonly ok: boolean }): number => (ok ? EXIT.ok : EXIT.failure);
const failsOnError = (result: object): number => failsUnlessOk({ ok: !('error' in result) });
const agent = () => import('./agent.ts');
const findings = () => import('./findings.ts');
const fleet = () => import('./fleet.ts');
const fleetRun = async () => (await fleet()).runPresenter;
const upkeep = () => import('./upkeep.ts');
const markdown = async () => ({ render: (await import('./markdown.ts')).renderMarkdown });

/** Each loads only its own code. */
export const presenters: { readonly [Name in Method]: () => Promise<Presenter<ResultOf<Name>>> } = {
  async gather() {
    const { renderGather, gatherExitCode } = await import('./gather.ts');
    return { render: renderGather, exitCode: gatherExitCode };
  },
  deps: async () => ({ render: (await import('./deps.ts')).renderDeps }),
  depsWhy: async () => ({ render: (await import('./deps.ts')).renderWhy }),
  graphBuild: async () => ({ render: (await import('./graph/health.ts')).renderBuild }),
  graphStatus: async () => ({ render: (await import('./graph/health.ts')).renderStatus }),
  graphInspect: async () => ({ render: (await import('./graph/inspect.ts')).renderInspect }),
  graphRefs: async () => ({ render: (await import('./graph/refs.ts')).renderRefs }),
  graphPath: async () => ({
    render: (await import('./graph/path.ts')).renderPath,
    exitCode: ({ found }) => failsUnlessOk({ ok: found }),
  }),
  graphFlow: async () => ({ render: (await import('./graph/flow.ts')).renderFlow }),
  graphMap: async () => ({ render: (await import('./graph/map.ts')).renderMap }),
  graphCycles: async () => ({ render: (await import('./graph/cycles.ts')).renderCycles }),
  graphCommunities: async () => ({
    render: (await import('./graph/communities.ts')).renderCommunities,
  }),
  graphProcesses: async () => ({ render: (await import('./graph/processes.ts')).renderProcesses }),
  graphUnused: async () => ({ render: (await import('./graph/unused.ts')).renderUnused }),
  graphQuery: async () => ({ render: (await import('./graph/query.ts')).renderQuery }),
  graphSchema: async () => ({ render: (await import('./graph/schema.ts')).renderSchema }),
  graphExport: async () => ({}),
  graphDiff: async () => ({ render: (await import('./graph/diff.ts')).renderDiff }),
  impact: async () => ({
    render: (await import('./impact/report.ts')).renderImpact,
    exitCode: ({ gates }) => failsUnlessOk({ ok: gates?.passed ?? true }),
  }),
  impactShow: async () => ({ render: (await import('./impact/report.ts')).renderImpact }),
  impactList: async () => ({ render: (await import('./saved.ts')).renderReports }),
  gates: async () => ({
    render: (await import('./impact/gates.ts')).renderGates,
    exitCode: ({ passed }) => failsUnlessOk({ ok: passed }),
  }),
  search: async () => ({ render: (await import('./search.ts')).renderSearch }),
  contextCompile: markdown,
  contextList: async () => ({ render: (await import('./saved.ts')).renderBundles }),
  contextShow: markdown,
  contextDelete: async () => ({ render: (await import('./saved.ts')).renderDeleted }),
  explainContext: markdown,
  explainImpact: markdown,
  explainDiff: markdown,
  prNarrative: markdown,
  prChecklist: markdown,
  findingExtract: async () => ({ render: (await findings()).renderExtracted }),
  findingRefine: async () => ({ render: (await findings()).renderRefined }),
  findingStart: async () => ({ render: (await findings()).renderState }),
  findingClarify: async () => ({ render: (await findings()).renderState }),
  findingFinalize: async () => ({ render: (await findings()).renderFinalized }),
  findingAbort: async () => ({ render: (await findings()).renderState }),
  findingShow: async () => ({ render: (await findings()).renderFinding }),
  findingList: async () => ({ render: (await findings()).renderFindings }),
  prdPrepare: async () => ({ render: (await import('./prd.ts')).renderPrepared }),
  prdValidate: async () => ({
    render: (await import('./prd.ts')).renderValidation,
    exitCode: ({ validationStatus }) => failsUnlessOk({ ok: validationStatus !== 'fail' }),
  }),
  agentInstall: async () => ({ render: (await agent()).renderInstall }),
  agentHook: async () => ({ render: (await agent()).renderHook, exitCode: failsOnError }),
  agentHooksStatus: async () => ({
    render: (await agent()).renderHooksStatus,
    exitCode: failsOnError,
  }),
  agentHooksList: async () => ({ render: (await agent()).renderRuns }),
  agentHooksTest: async () => ({ render: (await agent()).renderRun, exitCode: failsOnError }),
  fleetReport: fleetRun,
  fleetMerge: fleetRun,
  fleetCloseStale: fleetRun,
  fleetRebase: fleetRun,
  fleetDispatch: fleetRun,
  fleetSummarize: fleetRun,
  fleetGather: async () => (await import('./fleet-knowledge.ts')).gatherPresenter,
  fleetUses: async () => (await import('./fleet-knowledge.ts')).usesPresenter,
  fleetShow: async () => ({ render: (await fleet()).renderShow }),
  fleetAck: async () => ({ render: (await fleet()).renderAck }),
  fleetInvariants: async () => ({ render: (await fleet()).renderChecks }),
  doctor: async () => ({ render: (await upkeep()).renderDoctor, exitCode: failsUnlessOk }),
  auditVerify: async () => ({ render: (await upkeep()).renderAudit, exitCode: failsUnlessOk }),
  cacheGc: async () => ({ render: (await upkeep()).renderGc }),
};
