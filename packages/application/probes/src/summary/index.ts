export { renderReport } from './report.ts';
export { fitRow, type Row } from './row.ts';
export { sectionOf } from './section-of.ts';
export { type Summary, summarize } from './summary.ts';
