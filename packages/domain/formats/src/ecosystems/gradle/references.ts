import type { Include } from './settings.ts';

/** Finds a project of one build by its path, or by its accessor under `projects.`. */
export function projectFinder<Project extends Include>(
  projects: readonly Project[],
): (reference: string) => Project | undefined {
  const byReference = new Map(
    projects.flatMap((project) =>
      [project.id, accessorOf(project)].map((key) => [key, project] as const),
    ),
  );
  return (reference) => byReference.get(reference) ?? byReference.get(`:${reference}`);
}

/** `projects.core.dataTest` for `:core:data-test`. The root goes by its name. */
function accessorOf({ id, name }: Include): string {
  const path = id === ':' ? `:${name}` : id;
  const camelCase = path.replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase());
  return `projects${camelCase.replaceAll(':', '.')}`;
}
