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
export { besideTests } from '@codegenie/graph/beside-tests';
export { kindNameOf } from '@codegenie/graph/kind-names';
export { isCalledKind } from '@codegenie/graph/model';
export { shortIdOf } from '@codegenie/impact/wording';
