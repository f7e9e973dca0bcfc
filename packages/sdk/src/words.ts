/* The part of `text.ts` that a browser can load. */

export {
  counted,
  cutTo,
  figure,
  groupBy,
  resolvedShare,
  shortCommit,
  shortSavedId,
  sum,
  sumBy,
  uniqueBy,
} from '@codegenie/contracts';
export { besideTests, kindNameOf } from '@codegenie/graph/labels';
export { isCalledKind } from '@codegenie/graph/model';
export { shortIdOf } from '@codegenie/impact/wording';
