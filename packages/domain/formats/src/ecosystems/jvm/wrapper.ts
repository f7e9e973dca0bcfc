import { commandLine } from '../../command.ts';
import { foldersUpFrom, relativePath, resolvePath } from '../../paths.ts';
import type { Source } from '../../source.ts';
import type { Tool } from '../package.ts';
import { parseProperties } from './properties.ts';

export interface BuildTool {
  readonly name: string;
  /** The installed program. */
  readonly program: string;
  /** The wrapper script, and from its folder the file that pins the version. */
  readonly script: string;
  readonly properties: string;
}

export interface Launcher {
  readonly tool: Tool;
  /** The first word of a command in the package's folder. */
  readonly program: string;
}

/**
 * Gives for a package the nearest wrapper at or above its folder, or else the installed program.
 */
export async function readWrappers(
  source: Source,
  { name, program, script, properties }: BuildTool,
): Promise<(folder: string, manifest: string) => Launcher> {
  const paths = source.matching([`**/${properties}`]);
  const pinned = await source.readAll(paths, (text, path) => {
    const url = parseProperties(text).get('distributionUrl') ?? '';
    const version = /-(\d[\w.+-]{0,60})-(?:bin|all)\.(?:zip|tar\.gz)$/.exec(url)?.[1];
    return [path, { name, version, source: path }] as const;
  });
  const tools = new Map(pinned);

  return (folder, manifest) => {
    const above = foldersUpFrom(folder);
    const tool = above.map((one) => tools.get(resolvePath(one, properties))).find(Boolean);
    const wrapper = wrapperOf(source, folder, script);
    return {
      tool: tool ?? { name, source: manifest },
      program: wrapper ? commandLine(wrapper) : program,
    };
  };
}

/** The word that starts the nearest wrapper script from `folder`. */
export function wrapperOf(source: Source, folder: string, script: string): string | undefined {
  const wrapper = foldersUpFrom(folder)
    .map((one) => resolvePath(one, script))
    .find((path) => source.has(path));
  const path = wrapper && relativePath(folder, wrapper);
  return path === script ? `./${script}` : path;
}
