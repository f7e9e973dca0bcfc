import { groupBy, isDefined, type ProbeContext, unique } from '@codegenie/contracts';
import {
  byProminence,
  ecosystems,
  folderOf,
  isAside,
  type Package,
  type Project,
  placeOf,
  placeSchema,
  purlTypeSchema,
  type Source,
} from '@codegenie/formats';
import * as z from 'zod';
import { sourceProbe } from '../source-probe.ts';

const schema = z.object({
  /** What the package at the root says of itself. */
  about: z.object({ description: z.string(), source: z.string() }).optional(),
  workspaces: z.array(z.object({ tool: z.string(), source: z.string(), packages: z.int() })),
  packages: z.array(
    z.object({
      name: z.string().optional(),
      version: z.string().optional(),
      ecosystem: purlTypeSchema,
      source: z.string(),
      /** Set if the names of its folders say that it is not part of the product itself. */
      place: placeSchema.optional(),
      /** The repository's own packages that it depends on, by name or else by manifest. */
      dependsOn: z.array(z.string()).optional(),
    }),
  ),
  /** How many packages are a test's input. A raw file lists their folders; they are not read. */
  unreadFixtures: z.int().optional(),
});

export type WorkspaceFacts = z.infer<typeof schema>;

/** Reads every manifest once. The probes that require it take the packages from `packagesOf`. */
export const workspaces = sourceProbe<WorkspaceFacts>({
  name: 'workspaces',
  version: '1',
  layer: 'structure',
  tasks: ['*'],
  declaredInputs: unique(ecosystems.flatMap((ecosystem) => ecosystem.projectFiles)),
  schema,
  async read(source) {
    const projects: Project[] = [];
    for (const { manifests, readProject } of ecosystems) {
      const project = await source.guard(`**/${manifests[0]}`, () => readProject(source));
      if (project) projects.push(project);
    }
    const packages = mostUsedFirst(projects.flatMap((project) => project.packages));
    const names = new Map(packages.map((pkg) => [pkg.manifest, pkg.name ?? pkg.manifest]));
    const members = groupBy(packages, ({ workspace }) => workspace);
    const unread = unreadFixtures(source, packages);

    return {
      schemaSlice: {
        about: aboutOf(packages),
        workspaces: byProminence(projects.flatMap((project) => project.workspaces)).map(
          ({ tool, source }) => ({ tool, source, packages: members.get(source)?.length ?? 0 }),
        ),
        packages: packages.map((pkg) => factsOf(pkg, names)),
        unreadFixtures: unread.length || undefined,
      },
      rawArtifacts: { packages, ...(unread.length > 0 && { unread }) },
    };
  },
});

export function packagesOf(context: ProbeContext): readonly Package[] {
  return context.outputOf(workspaces).rawArtifacts.packages as readonly Package[];
}

export function fixtureFoldersOf(context: ProbeContext): readonly string[] {
  return (context.outputOf(workspaces).rawArtifacts.unread ?? []) as readonly string[];
}

/** The root, then what most others depend on, with examples and the like last. */
function mostUsedFirst(packages: readonly Package[]): Package[] {
  const uses = groupBy(
    packages.flatMap((pkg) => pkg.dependencies),
    ({ local }) => local,
  );
  const weightOf = ({ path, manifest }: Package): number => {
    if (isAside(manifest)) return -1;
    return path === '.' ? Number.MAX_SAFE_INTEGER : (uses.get(manifest)?.length ?? 0);
  };
  return byProminence(packages.map((pkg) => ({ pkg, source: pkg.manifest, weight: weightOf(pkg) })))
    .sort((a, b) => b.weight - a.weight)
    .map(({ pkg }) => pkg);
}

function factsOf(
  { name, version, ecosystem, manifest, dependencies }: Package,
  names: ReadonlyMap<string, string>,
): WorkspaceFacts['packages'][number] {
  const local = dependencies.map(({ local }) => local && names.get(local)).filter(isDefined);
  const dependsOn = local.length > 0 ? unique(local).sort() : undefined;
  return { name, version, ecosystem, source: manifest, place: placeOf(manifest), dependsOn };
}

function aboutOf(packages: readonly Package[]): WorkspaceFacts['about'] {
  const root = packages.find(({ path, description }) => path === '.' && description);
  return root?.description ? { description: root.description, source: root.manifest } : undefined;
}

function unreadFixtures(source: Source, packages: readonly Package[]): string[] {
  const read = new Set(packages.map((pkg) => pkg.path));
  const fixtures = ecosystems
    .flatMap(({ manifests }) => manifests.flatMap(source.named))
    .filter((path) => placeOf(path) === 'fixture');
  return unique(fixtures.map(folderOf))
    .filter((folder) => !read.has(folder))
    .sort();
}
