import { repositoryWith } from '../../../test/support/repository.ts';
import { open } from './open.ts';

/** Commits the files, and then replaces text in some: `[from, to]`, a new content, or null to delete. */
export async function edited(files, edits = {}) {
  const folder = repositoryWith(files);
  for (const [path, edit] of Object.entries(edits)) {
    if (edit === null) folder.remove(path);
    else folder.write({ [path]: Array.isArray(edit) ? replaced(folder.read(path), edit) : edit });
  }
  return { ...(await open(folder)), folder };
}

function replaced(text, [from, to]) {
  expect(text).toContain(from);
  return text.replace(from, to);
}

/** The report on those edits. `files` and `tests` are sorted paths, with `?` after those that are only possible. */
export async function impactOf(files, edits, input = {}) {
  return inShort(await (await edited(files, edits)).impact(input));
}

export function inShort(report) {
  const short = (all) => all.map(({ path, possible }) => path + (possible ? '?' : '')).sort();
  return {
    ...report,
    files: short(report.impactedFiles),
    tests: short(report.impactedTests),
    symbols: report.changedSymbols.map(({ name, status }) => `${name} ${status}`),
  };
}
