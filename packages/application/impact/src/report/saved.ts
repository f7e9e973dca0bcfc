import { CodegenieError, isCodegenieError } from '@codegenie/contracts';
import type { ImpactPorts } from '../ports.ts';
import { type Report, reportSchema } from './schema.ts';

const FOLDER = 'impact';

/** It starts with the time, so that reports sort by it. */
export function idOf(createdAt: string, hash: string): string {
  return `${createdAt.replace(/[-:.]/g, '')}-${hash.slice(0, 6)}`;
}

/** A report that cannot be saved is still given. */
export async function saveReport(
  report: Report,
  { dataStore, loadConfig, emit }: ImpactPorts,
): Promise<void> {
  const { impact_keep_reports: kept } = await loadConfig();
  try {
    dataStore.write(`${FOLDER}/${report.id}.json`, JSON.stringify(report));
    for (const file of filesIn(dataStore).slice(0, -kept)) dataStore.remove(file);
  } catch (error) {
    if (!isCodegenieError(error, 'write_failed')) throw error;
    emit({ level: 'warn', event: 'cache.write_failed', message: error.message });
  }
}

/** By its id, or the part after the dash. With none, the latest. */
export async function loadReport(
  id: string | undefined,
  { dataStore }: ImpactPorts,
): Promise<Report> {
  const files = filesIn(dataStore);
  const file = files.findLast(
    (each) => id === undefined || each === `${FOLDER}/${id}.json` || each.endsWith(`-${id}.json`),
  );
  if (file === undefined) {
    const latest = files.at(-1)?.slice(FOLDER.length + 1, -'.json'.length);
    throw new CodegenieError(
      'not_found',
      latest
        ? `No report has the id "${id}". The latest is ${latest}.`
        : 'No report is saved. Run "codegenie impact" first.',
    );
  }
  try {
    return reportSchema.parse(JSON.parse(dataStore.read(file) ?? ''));
  } catch (cause) {
    throw new CodegenieError(
      'unreadable_file',
      `The report ${file} is damaged, or is from a later version.`,
      { cause },
    );
  }
}

function filesIn(store: ImpactPorts['dataStore']): string[] {
  return store.list(FOLDER).filter((file) => /\dZ-\w+\.json$/.test(file));
}
