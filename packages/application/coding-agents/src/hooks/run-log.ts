import { DAY, recordIn, type Store, warnOfFailedWrite } from '@codegenie/contracts';
import type { HookPorts } from '../ports.ts';
import { type Run, runSchema } from './run.ts';

/* One file of JSON Lines for each day, so that a run only appends, and reads only what is recent. */

const FOLDER = 'hooks';

/** The newest first. A line that is cut short, or is from a later version, is undefined. */
export function* loggedRuns(store: Store): Generator<Run | undefined> {
  for (const file of dayFiles(store).reverse()) {
    const lines = (store.read(file) ?? '').split('\n').filter((line) => line.trim() !== '');
    for (const line of lines.reverse()) yield recordIn(line, runSchema);
  }
}

/** The runs of the last `seconds`, the newest first. */
export function recentRuns(store: Store, seconds: number): Run[] {
  const recent: Run[] = [];
  const now = Date.now();
  for (const run of loggedRuns(store)) {
    if (!run) continue;
    const age = now - Date.parse(run.createdAt);
    if (age >= seconds * 1000) break;
    if (age >= 0) recent.push(run);
  }
  return recent;
}

/** Whether a conversation has had a run on the last two days that have any. */
export function hasMet(store: Store, conversation: string): boolean {
  return dayFiles(store)
    .slice(-2)
    .some((file) => store.read(file)?.includes(`"${conversation}"`));
}

/** A run that cannot be logged is still given, so this only warns. */
export function logRun(run: Run, keepDays: number, { dataStore, emit }: HookPorts): void {
  const isExpired = (file: string): boolean =>
    Date.now() - Date.parse(file.slice(FOLDER.length + 1, -'.jsonl'.length)) > (keepDays + 1) * DAY;
  try {
    dataStore.append(`${FOLDER}/${run.createdAt.slice(0, 10)}.jsonl`, `${JSON.stringify(run)}\n`);
    for (const file of dayFiles(dataStore).filter(isExpired)) dataStore.remove(file);
  } catch (error) {
    warnOfFailedWrite(error, emit);
  }
}

function dayFiles(store: Store): string[] {
  return store.list(FOLDER).filter((file) => /\/\d{4}-\d\d-\d\d\.jsonl$/.test(file));
}
