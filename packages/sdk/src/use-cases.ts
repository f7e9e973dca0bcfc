const gatherCases = () => import('@codegenie/gather');
const dependencyCases = () => import('@codegenie/probes/use-cases');

/** Each use case by the name of its method, in the order of `--help`. Its code loads on first use. */
export const useCases = {
  gather: async () => (await gatherCases()).gather,
  deps: async () => (await dependencyCases()).deps,
  depsWhy: async () => (await dependencyCases()).depsWhy,
  doctor: async () => (await gatherCases()).doctor,
  auditVerify: async () => (await gatherCases()).auditVerify,
  cacheGc: async () => (await gatherCases()).cacheGc,
} as const;

export type Method = keyof typeof useCases;
