/* The part of `text.ts` that a browser can load. */

export {
  counted,
  figure,
  groupBy,
  resolvedShare,
  sum,
  sumBy,
  uniqueBy,
} from '@codegenie/contracts';
export { besideTests, kindNameOf } from '@codegenie/graph/labels';
export { shortIdOf } from '@codegenie/impact/wording';
