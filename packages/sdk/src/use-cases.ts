const gatherCases = () => import('@codegenie/gather/use-cases');
const bundleCases = () => import('@codegenie/retrieval/use-cases/saved-bundles');
const hookCases = () => import('@codegenie/coding-agents/use-cases/hooks');
const dependencyCases = () => import('@codegenie/probes/use-cases');

/**
 * Each use case by the name of its method, in the order of `--help`. Its code loads on first use.
 * What it always `reads` is started before that: git for the files, and for the graph a worker too.
 */
export const useCases = {
  gather: { reads: 'files', load: async () => (await gatherCases()).gather },
  deps: { reads: 'files', load: async () => (await dependencyCases()).deps },
  depsWhy: { reads: 'files', load: async () => (await dependencyCases()).depsWhy },
  graphBuild: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/build')).graphBuild,
  },
  graphStatus: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/status')).graphStatus,
  },
  graphInspect: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/inspect')).graphInspect,
  },
  graphRefs: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/refs')).graphRefs,
  },
  graphPath: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/path')).graphPath,
  },
  graphFlow: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/flow')).graphFlow,
  },
  graphMap: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/map')).graphMap,
  },
  graphCycles: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/cycles')).graphCycles,
  },
  graphCommunities: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/communities')).graphCommunities,
  },
  graphProcesses: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/processes')).graphProcesses,
  },
  graphUnused: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/unused')).graphUnused,
  },
  graphQuery: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/query')).graphQuery,
  },
  graphSchema: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/indexer/use-cases/schema')).graphSchema,
  },
  graphExport: {
    reads: 'graph',
    load: async () => (await import('@codegenie/indexer/use-cases/export')).graphExport,
  },
  graphDiff: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/impact/use-cases/graph-diff')).graphDiff,
  },
  impact: {
    reads: 'graph',
    load: async () => (await import('@codegenie/impact/use-cases/impact')).impact,
  },
  impactShow: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/impact/use-cases/impact-show')).impactShow,
  },
  impactList: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/impact/use-cases/impact-list')).impactList,
  },
  gates: {
    reads: 'graph',
    load: async () => (await import('@codegenie/impact/use-cases/gates')).gates,
  },
  search: {
    reads: 'graph',
    load: async () => (await import('@codegenie/retrieval/use-cases/search')).search,
  },
  contextCompile: {
    reads: 'graph',
    load: async () =>
      (await import('@codegenie/retrieval/use-cases/context-compile')).contextCompile,
  },
  contextList: { reads: 'nothing', load: async () => (await bundleCases()).contextList },
  contextShow: { reads: 'nothing', load: async () => (await bundleCases()).contextShow },
  contextDelete: { reads: 'nothing', load: async () => (await bundleCases()).contextDelete },
  explainContext: { reads: 'nothing', load: async () => (await bundleCases()).explainContext },
  explainImpact: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/impact/use-cases/explain-impact')).explainImpact,
  },
  explainDiff: {
    reads: 'graph',
    load: async () => (await import('@codegenie/impact/use-cases/explain-diff')).explainDiff,
  },
  prNarrative: {
    reads: 'graph',
    load: async () => (await import('@codegenie/impact/use-cases/pr-narrative')).prNarrative,
  },
  prChecklist: {
    reads: 'graph',
    load: async () => (await import('@codegenie/impact/use-cases/pr-checklist')).prChecklist,
  },
  findingExtract: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/extract')).findingExtract,
  },
  findingRefine: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/refine')).findingRefine,
  },
  findingStart: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/clarify')).findingStart,
  },
  findingClarify: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/clarify')).findingClarify,
  },
  findingFinalize: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/finalize')).findingFinalize,
  },
  findingAbort: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/clarify')).findingAbort,
  },
  findingShow: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/browse')).findingShow,
  },
  findingList: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/findings/use-cases/browse')).findingList,
  },
  prdPrepare: {
    reads: 'graph',
    load: async () => (await import('@codegenie/findings/use-cases/prd-prepare')).prdPrepare,
  },
  prdValidate: {
    reads: 'graph',
    load: async () => (await import('@codegenie/findings/use-cases/prd-validate')).prdValidate,
  },
  agentInstall: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/coding-agents/use-cases/install')).agentInstall,
  },
  agentHook: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/coding-agents/use-cases/hook')).agentHook,
  },
  agentHooksStatus: { reads: 'nothing', load: async () => (await hookCases()).agentHooksStatus },
  agentHooksList: { reads: 'nothing', load: async () => (await hookCases()).agentHooksList },
  agentHooksTest: { reads: 'files', load: async () => (await hookCases()).agentHooksTest },
  fleetReport: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/report')).fleetReport,
  },
  fleetMerge: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/merge')).fleetMerge,
  },
  fleetCloseStale: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/close-stale')).fleetCloseStale,
  },
  fleetRebase: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/rebase')).fleetRebase,
  },
  fleetDispatch: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/dispatch')).fleetDispatch,
  },
  fleetSummarize: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/summarize')).fleetSummarize,
  },
  fleetGather: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/gather')).fleetGather,
  },
  fleetUses: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/uses')).fleetUses,
  },
  fleetShow: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/show')).fleetShow,
  },
  fleetAck: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/show')).fleetAck,
  },
  fleetInvariants: {
    reads: 'nothing',
    load: async () => (await import('@codegenie/fleet/use-cases/invariants')).fleetInvariants,
  },
  doctor: { reads: 'files', load: async () => (await gatherCases()).doctor },
  auditVerify: { reads: 'nothing', load: async () => (await gatherCases()).auditVerify },
  cacheGc: { reads: 'nothing', load: async () => (await gatherCases()).cacheGc },
} as const;

export type Method = keyof typeof useCases;
