import { isInside, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { Build, GradleProject } from './builds.ts';
import { pluginOf } from './plugins.ts';
import { isCondition, namedArgument, parseScript, type Statement, stringsOf } from './script.ts';

export interface Configuration {
  /** Those that configure the project, its own script's first. */
  readonly statements: readonly Statement[];
  /** Those of the root's script, whose variables it inherits. */
  readonly inherited: readonly Statement[];
}

const FOR_OTHERS = /^(?:subprojects|project|configure)$/;
const FROM_ROOT = /^\$\{?(?:rootDir|rootProject\.(?:projectDir|rootDir))\}?\//;

/**
 * Gives for a project what configures it: its script, the root script's blocks for it, and the
 * scripts that those apply, by path or as convention plugins.
 */
export function configurationReader(
  source: Source,
): (build: Build, project: GradleProject) => Promise<Configuration> {
  const scripts = new Map<string, readonly Statement[]>();
  const read = async (path: string): Promise<readonly Statement[]> => {
    if (!scripts.has(path)) scripts.set(path, (await source.read(path, parseScript)) ?? []);
    return scripts.get(path) ?? [];
  };

  return async (build, project) => {
    const root = build.projects[0];
    const inherited = root && root !== project ? await read(root.manifest) : [];
    const statements = [
      ...ownIn(await read(project.manifest)),
      ...inherited.flatMap((statement) => sharedWith(project, statement)),
    ];
    const applied = new Set([project.manifest]);
    // The list grows while it is walked, since an applied script may apply others.
    for (const statement of statements) {
      const path = scriptAppliedBy(statement, source, build, project);
      if (!path || applied.has(path)) continue;
      applied.add(path);
      for (const added of ownIn(await read(path))) statements.push(added);
    }
    return { statements, inherited };
  };
}

function ownIn(script: readonly Statement[]): Statement[] {
  return script
    .filter(({ within }) => !within.some(({ head }) => FOR_OTHERS.test(head)))
    .map((statement) =>
      statement.within[0]?.head === 'allprojects' ? lifted(statement) : statement,
    );
}

/** A condition in a shared block picks projects in a way that only running it would tell. */
function sharedWith(project: GradleProject, statement: Statement): Statement[] {
  const [block] = statement.within;
  if (!block || statement.within.some(isCondition)) return [];
  const isNamed = block.head === 'project' && stringsOf(block)[0] === project.id;
  return isNamed || /^(?:all|sub)projects$/.test(block.head) ? [lifted(statement)] : [];
}

function lifted(statement: Statement): Statement {
  return { ...statement, within: statement.within.slice(1) };
}

function scriptAppliedBy(
  statement: Statement,
  source: Source,
  build: Build,
  project: GradleProject,
): string | undefined {
  const from = statement.head === 'apply' && namedArgument(statement, 'from');
  if (from) {
    const [file = ''] = stringsOf(statement);
    const isFromRoot = FROM_ROOT.test(file) || from.text === 'rootProject.file';
    return resolvePath(isFromRoot ? build.folder : project.folder, file.replace(FROM_ROOT, ''));
  }
  const id = pluginOf(statement, build.catalogs);
  if (!id) return undefined;
  const homes = [resolvePath(build.folder, 'buildSrc'), ...build.includedBuilds];
  return [...source.named(`${id}.gradle`), ...source.named(`${id}.gradle.kts`)].find(
    (path) => path.includes('/src/main/') && homes.some((home) => isInside(home, path)),
  );
}
