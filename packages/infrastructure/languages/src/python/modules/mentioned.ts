import type { Source } from '@codegenie/formats/source';
import type { Resolution } from '@codegenie/graph';
import { MISSING } from '../../mentions.ts';

export type FindModule = (dottedName: string, from: string) => Resolution;

/** Finds the modules that a page or a command names. Those of other packages are missing. */
export async function openMentionedModules(source: Source): Promise<FindModule> {
  if (!source.files.some((path) => path.endsWith('.py'))) return () => MISSING;
  const resolve = await (await import('./index.ts')).openPythonModules(source);
  return (specifier, from) => {
    const found = resolve({ specifier, isRequire: false }, from);
    return found.kind === 'external' ? MISSING : found;
  };
}
