import type { RepoSnapshot } from '@codegenie/contracts';
import type { Source } from '@codegenie/formats/source';
import type { Language, ResolveModule } from '@codegenie/graph';

/** Opens a language's module rules over a snapshot, so that a bad file costs only its own settings. */
export async function openModulesWith(
  snapshot: RepoSnapshot,
  open: (source: Source) => Promise<ResolveModule>,
): ReturnType<Language['openModules']> {
  const source = (await import('@codegenie/formats/source')).openSource(snapshot);
  return { resolve: await open(source), warnings: source.warnings };
}
