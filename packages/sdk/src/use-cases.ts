const gatherCases = () => import('@codegenie/gather/use-cases');
const bundleCases = () => import('@codegenie/retrieval/use-cases/saved-bundles');
const dependencyCases = () => import('@codegenie/probes/use-cases');

/**
 * Each use case by the name of its method, in the order of `--help`. Its code loads on first use.
 * If it `listsFiles`, git is already at work by then.
 */
export const useCases = {
  gather: { listsFiles: true, load: async () => (await gatherCases()).gather },
  deps: { listsFiles: true, load: async () => (await dependencyCases()).deps },
  depsWhy: { listsFiles: true, load: async () => (await dependencyCases()).depsWhy },
  graphBuild: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/build')).graphBuild,
  },
  graphStatus: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/status')).graphStatus,
  },
  graphInspect: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/inspect')).graphInspect,
  },
  graphRefs: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/refs')).graphRefs,
  },
  graphPath: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/path')).graphPath,
  },
  graphFlow: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/flow')).graphFlow,
  },
  graphCycles: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/cycles')).graphCycles,
  },
  graphCommunities: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/communities')).graphCommunities,
  },
  graphProcesses: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/processes')).graphProcesses,
  },
  graphUnused: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/unused')).graphUnused,
  },
  graphQuery: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/query')).graphQuery,
  },
  graphSchema: {
    listsFiles: false,
    load: async () => (await import('@codegenie/indexer/use-cases/schema')).graphSchema,
  },
  graphExport: {
    listsFiles: true,
    load: async () => (await import('@codegenie/indexer/use-cases/export')).graphExport,
  },
  graphDiff: {
    listsFiles: false,
    load: async () => (await import('@codegenie/impact/use-cases/graph-diff')).graphDiff,
  },
  impact: {
    listsFiles: true,
    load: async () => (await import('@codegenie/impact/use-cases/impact')).impact,
  },
  impactShow: {
    listsFiles: false,
    load: async () => (await import('@codegenie/impact/use-cases/impact-show')).impactShow,
  },
  gates: {
    listsFiles: true,
    load: async () => (await import('@codegenie/impact/use-cases/gates')).gates,
  },
  search: {
    listsFiles: true,
    load: async () => (await import('@codegenie/retrieval/use-cases/search')).search,
  },
  contextCompile: {
    listsFiles: true,
    load: async () =>
      (await import('@codegenie/retrieval/use-cases/context-compile')).contextCompile,
  },
  contextList: { listsFiles: false, load: async () => (await bundleCases()).contextList },
  contextShow: { listsFiles: false, load: async () => (await bundleCases()).contextShow },
  contextDelete: { listsFiles: false, load: async () => (await bundleCases()).contextDelete },
  explainContext: { listsFiles: false, load: async () => (await bundleCases()).explainContext },
  explainImpact: {
    listsFiles: false,
    load: async () => (await import('@codegenie/impact/use-cases/explain-impact')).explainImpact,
  },
  explainDiff: {
    listsFiles: true,
    load: async () => (await import('@codegenie/impact/use-cases/explain-diff')).explainDiff,
  },
  prNarrative: {
    listsFiles: true,
    load: async () => (await import('@codegenie/impact/use-cases/pr-narrative')).prNarrative,
  },
  prChecklist: {
    listsFiles: true,
    load: async () => (await import('@codegenie/impact/use-cases/pr-checklist')).prChecklist,
  },
  findingExtract: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/extract')).findingExtract,
  },
  findingRefine: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/refine')).findingRefine,
  },
  findingStart: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/clarify')).findingStart,
  },
  findingClarify: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/clarify')).findingClarify,
  },
  findingFinalize: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/finalize')).findingFinalize,
  },
  findingAbort: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/clarify')).findingAbort,
  },
  findingShow: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/browse')).findingShow,
  },
  findingList: {
    listsFiles: false,
    load: async () => (await import('@codegenie/findings/use-cases/browse')).findingList,
  },
  prdPrepare: {
    listsFiles: true,
    load: async () => (await import('@codegenie/findings/use-cases/prd-prepare')).prdPrepare,
  },
  prdValidate: {
    listsFiles: true,
    load: async () => (await import('@codegenie/findings/use-cases/prd-validate')).prdValidate,
  },
  doctor: { listsFiles: true, load: async () => (await gatherCases()).doctor },
  auditVerify: { listsFiles: false, load: async () => (await gatherCases()).auditVerify },
  cacheGc: { listsFiles: false, load: async () => (await gatherCases()).cacheGc },
} as const;

export type Method = keyof typeof useCases;
