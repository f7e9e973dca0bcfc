import { uniqueBy } from '@codegenie/contracts';
import { isInForeignFolder } from '@codegenie/formats/place';
import { shortIdOf } from '../report/wording.ts';
import type { Outcome, Subject } from './subject.ts';

/** What the change has broken is critical. A new import may be of generated code, which git ignores. */
export function importsGate({ comparison: { unresolvedImports, dangling } }: Subject): Outcome {
  const imports = unresolvedImports.map(({ path, line, name, wasResolved }) => ({
    symbol: path,
    path,
    line,
    severity: wasResolved ? ('critical' as const) : ('warning' as const),
    message: wasResolved
      ? `The import of ${name} no longer leads anywhere.`
      : `The new import of ${name} leads nowhere.`,
  }));
  const told = new Set(unresolvedImports.map(({ path, name }) => `${path}\0${name}`));
  const uses = uniqueBy(dangling, ({ from, to }) => `${from}\0${to}`)
    .filter(({ path, name }) => !told.has(`${path}\0${name}`))
    .map(({ from, path, line, to }) => ({
      symbol: from,
      path,
      line,
      severity: 'critical' as const,
      message: `${shortIdOf(from)} still uses ${to}, which is gone.`,
    }));
  return { flags: [...imports, ...uses].filter(({ path }) => !isInForeignFolder(path)) };
}
