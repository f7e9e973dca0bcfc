import { groupBy, uniqueBy } from '@codegenie/contracts';
import {
  byProminence,
  type Command,
  commandSchema,
  depthOf,
  folderOf,
  nameOf,
  type Package,
  PURPOSES,
  placeOf,
  readRuntimeVersions,
  readTaskRunners,
  runtimeFiles,
  type Tool,
  taskFiles,
  toolSchema,
} from '@codegenie/formats';
import * as z from 'zod';
import { type EntryPointFacts, entryPoints } from '../entry-points/index.ts';
import { sourceProbe } from '../source-probe.ts';
import { packagesOf, workspaces } from '../workspaces/index.ts';

const command = z.string().optional();

const schema = z.object({
  /** Package managers, build systems and task runners. */
  tools: z.array(toolSchema),
  runtimes: z.array(toolSchema),
  /**
   * For each package and task file, its most general command of each kind. They run from `path`.
   */
  commands: z.array(
    z.object({
      path: z.string(),
      source: z.string(),
      install: command,
      build: command,
      test: command,
      lint: command,
      typecheck: command,
      format: command,
      run: command,
      release: command,
    }),
  ),
  allCommands: z.array(commandSchema.extend({ path: z.string() })),
});

export type BuildFacts = z.infer<typeof schema>;

type Start = EntryPointFacts['entryPoints'][number];

/** A package or a task file. */
interface Provider {
  readonly path: string;
  readonly source: string;
  readonly tools: readonly Tool[];
  readonly commands: readonly Command[];
}

export const build = sourceProbe<BuildFacts>({
  name: 'build',
  version: '1',
  layer: 'structure',
  tasks: ['build', 'test', 'deploy'],
  requires: [workspaces.name, entryPoints.name],
  declaredInputs: [...taskFiles, ...runtimeFiles],
  schema,
  async read(source, context) {
    const packages = packagesOf(context);
    const starts = groupBy(
      context.outputOf(entryPoints).schemaSlice.entryPoints,
      (start) => start.package,
    );
    const taskRunners = (await readTaskRunners(source)).map(({ path, tool, commands }) => ({
      path,
      source: tool.source,
      tools: [tool],
      commands,
    }));
    // In one folder a task file leads, since the project wrote it to be used.
    const providers = byProminence([
      ...taskRunners,
      ...packages.map((pkg) => providerOf(pkg, starts.get(pkg.manifest) ?? [])),
    ]);
    const runtimes = [
      ...(await readRuntimeVersions(source)),
      ...packages.flatMap((p) => p.runtimes),
    ];

    return {
      schemaSlice: {
        tools: distinct(providers.flatMap((provider) => provider.tools)),
        runtimes: distinct(runtimes),
        commands: providers.flatMap(mainCommandsOf),
        allCommands: providers.flatMap(({ path, commands }) =>
          commands.toSorted(byPurpose).map((each) => ({ ...each, path })),
        ),
      },
    };
  },
});

function providerOf(pkg: Package, starts: readonly Start[]): Provider {
  const runnable = starts.filter(
    ({ command, place }) => command && place === placeOf(pkg.manifest),
  );
  const main = mainProgramOf(pkg, runnable);
  const runs = starts.flatMap((start): Command[] => {
    const { command, source } = start;
    return command ? [{ purpose: start === main ? 'run' : 'other', command, source }] : [];
  });
  const commands = uniqueBy([...pkg.commands, ...runs], (each) => each.command);
  return { path: pkg.path, source: pkg.manifest, tools: pkg.tools, commands };
}

/**
 * The only program, or the one at the top or with the package's name. Otherwise none is the one.
 */
function mainProgramOf(pkg: Package, programs: readonly Start[]): Start | undefined {
  if (programs.length === 1) return programs[0];
  const ownName = nameOf(pkg.name ?? '');
  return (
    programs.find(({ name }) => name === ownName) ??
    programs.find(({ target }) => target.includes('.') && folderOf(target) === pkg.path)
  );
}

function mainCommandsOf({ path, source, commands }: Provider): BuildFacts['commands'] {
  const main = uniqueBy(
    commands.filter(({ purpose, narrow }) => purpose !== 'other' && !narrow),
    ({ purpose }) => purpose,
  );
  if (main.length === 0) return [];
  return [
    { path, source, ...Object.fromEntries(main.map((each) => [each.purpose, each.command])) },
  ];
}

/** Each tool and version once, with the most central file that names it. */
function distinct(tools: readonly Tool[]): Tool[] {
  const versioned = new Set(tools.filter((tool) => tool.version).map((tool) => tool.name));
  const central = byProminence(tools).filter(
    (tool) => tool.version || !versioned.has(tool.name) || depthOf(tool.source) === 1,
  );
  return uniqueBy(central, ({ name, version }) => `${name} ${version}`);
}

function byPurpose(a: Command, b: Command): number {
  return PURPOSES.indexOf(a.purpose) - PURPOSES.indexOf(b.purpose);
}
