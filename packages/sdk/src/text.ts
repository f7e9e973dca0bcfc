/* What the apps share for showing results. It is not part of the published package. */
export { counted, groupBy } from '@codegenie/contracts';
export { fitRow, type Row, summarize } from '@codegenie/probes/summary';
