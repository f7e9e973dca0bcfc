import { isCodegenieError } from '@codegenie/contracts';
import type { FindingFolder } from './finding-folder.ts';
import { type Entry, PRD_INPUT, REFINED, SESSION, VALIDATION } from './formats.ts';

/** How far a finding has come, as its own files say. */
export function progressOf(folder: FindingFolder): Entry {
  try {
    const state = folder.read(SESSION)?.state;
    const status = folder.read(VALIDATION)?.validation_status;
    const has = ({ file }: { readonly file: string }): boolean => folder.text(file) !== undefined;
    const verified = state === 'finalized';
    const later = status ? 'validated' : has(PRD_INPUT) && 'prepared';
    return {
      title: folder.extracted().title,
      stage: (verified && later) || state || (has(REFINED) ? 'refined' : 'extracted'),
      verified,
      validation_status: status,
    };
  } catch (error) {
    if (!isCodegenieError(error)) throw error;
    return { title: '', stage: 'damaged', verified: false };
  }
}
