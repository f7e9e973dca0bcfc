import { nameOf } from '../paths.ts';
import { isForeign } from '../place.ts';

const FOLDER =
  /(?:^|\/)\.?(?:adrs?|(?:architectur(?:e|al)[-_])?decision(?:s|[-_](?:records|log)))\//i;
const NOT_A_RECORD = /^_?(?:readme|index|toc|agents|claude)\.|^(?:adr|[\dx_-])*template\b/i;

/** Whether a page lies where decision records do, and is no index or template. */
export function isRecord(path: string): boolean {
  return FOLDER.test(path) && !NOT_A_RECORD.test(nameOf(path)) && !isForeign(path);
}

/** Such folders also hold other pages. A record has a number or a status. */
export function isNumbered(path: string): boolean {
  return /\d/.test(nameOf(path));
}
