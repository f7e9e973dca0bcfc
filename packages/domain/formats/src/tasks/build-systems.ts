import { UNSUPPORTED } from '../ecosystems/unsupported.ts';
import { findMarked, globsOf, type Marked, type Markers } from '../own-files.ts';
import { folderOf, foldersUpFrom } from '../paths.ts';
import type { Source } from '../source.ts';

const BUILD_SYSTEMS: Markers = {
  ant: ['build.xml'],
  autotools: ['**/configure.ac'],
  bazel: ['**/MODULE.bazel', '**/WORKSPACE', '**/WORKSPACE.bazel'],
  buck: ['**/.buckconfig'],
  cmake: ['**/CMakeLists.txt'],
  earthly: ['**/Earthfile'],
  gn: ['**/.gn'],
  meson: ['**/meson.build'],
  nix: ['**/flake.nix'],
  pants: ['**/pants.toml'],
  rake: ['**/Rakefile'],
  scons: ['**/SConstruct'],
  xmake: ['**/xmake.lua'],
  zig: ['**/build.zig'],
  ...UNSUPPORTED,
};

export const buildSystemFiles: readonly string[] = globsOf(BUILD_SYSTEMS);

/** Known by presence. A file below another of the same system is only a part of that build. */
export function findBuildSystems(source: Source): Marked[] {
  const roots = new Set<string>();
  return findMarked(source, BUILD_SYSTEMS).filter(({ name, source: path }) => {
    const isPart = foldersUpFrom(folderOf(path)).some((folder) => roots.has(`${name}:${folder}`));
    roots.add(`${name}:${folderOf(path)}`);
    return !isPart;
  });
}
