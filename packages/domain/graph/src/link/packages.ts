import type { Declaration, Unit } from './declaration.ts';
import type { Evaluator } from './evaluator.ts';
import type { Query } from './query.ts';
import type { Target } from './values.ts';

/** What the first of a package's folders to have a name has, as far as the file that asks sees it. */
export function packageMembers(
  folders: readonly string[],
  { name, space, unit }: Query,
  isImported: boolean,
  evaluator: Evaluator,
): readonly Declaration[] {
  const { rules } = unit;
  const isTest = rules.packages?.takes(unit.path) === 'for tests';
  for (const folder of folders) {
    let all = evaluator.modules.inPackage(folder, name, rules, 'always');
    if (isTest && folder === unit.folder)
      all = all.concat(evaluator.modules.inPackage(folder, name, rules, 'for tests'));
    const found = all.filter((each) => each.has(space) && sees(unit, each, isImported, evaluator));
    for (const { key } of found) evaluator.cells.note(key);
    if (found.length > 0) return found;
  }
  return [];
}

/** The files that importing a package runs. */
export function filesRunBy(
  importer: Unit,
  folders: readonly string[],
  evaluator: Evaluator,
): string[] {
  if (!importer.rules.packages?.runsOnImport) return [];
  return evaluator.modules
    .filesOfPackage(folders, importer.rules)
    .filter((unit) => sees(importer, unit.declaration(0), true, evaluator))
    .map(({ path }) => path);
}

/** Of namesakes in files that exclude each other, those that can be built together with a file. */
export function seenFrom(
  unit: Unit,
  targets: readonly Target[],
  evaluator: Evaluator,
): readonly Target[] {
  if (targets.length < 2 || !unit.rules.packages?.sees) return targets;
  const seen = targets.filter(
    (each) => each.is !== 'declaration' || sees(unit, each, true, evaluator),
  );
  return seen.length > 0 ? seen : targets;
}

function sees(
  from: Unit,
  { unit }: Declaration,
  isImported: boolean,
  { cells }: Evaluator,
): boolean {
  const test = from.rules.packages?.sees;
  if (!test || (from === unit && !isImported)) return true;
  cells.note(from.declaration(0).key);
  cells.note(unit.declaration(0).key);
  return test(from, unit, isImported);
}
