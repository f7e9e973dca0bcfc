export { renderReport } from './report.ts';
export { fitRow, type Row } from './row.ts';
export { type Summary, summarize } from './summary.ts';
