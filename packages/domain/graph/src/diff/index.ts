export { type Comparable, comparableOf } from './comparable.ts';
export { type Comparison, compareGraphs } from './compare.ts';
export {
  asPlain,
  comparableOfSaved,
  detailsOf,
  SAVED_FORMAT,
  type SavedDetails,
  type SavedGraph,
} from './saved.ts';
export { VERDICTS } from './score.ts';
