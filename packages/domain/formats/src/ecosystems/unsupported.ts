import { uniqueBy } from '@codegenie/contracts';
import { findMarked, globsOf, type Marked, type Markers } from '../own-files.ts';
import { isAside } from '../place.ts';
import type { Source } from '../source.ts';

/** Package managers that are known by presence only. */
export const UNSUPPORTED: Markers = {
  bundler: ['**/Gemfile'],
  cabal: ['**/*.cabal'],
  cocoapods: ['**/Podfile'],
  composer: ['**/composer.json'],
  conan: ['**/conanfile.{py,txt}'],
  dotnet: ['**/*.{csproj,fsproj,vbproj}'],
  leiningen: ['**/project.clj'],
  mix: ['**/mix.exs'],
  pub: ['**/pubspec.yaml'],
  sbt: ['**/build.sbt'],
  swiftpm: ['**/Package.swift'],
  vcpkg: ['**/vcpkg.json'],
};

export const unsupportedFiles: readonly string[] = globsOf(UNSUPPORTED);

/** The most prominent manifest of each, so that its packages are not silently missing. */
export function findUnsupported(source: Source): Marked[] {
  return uniqueBy(findMarked(source, UNSUPPORTED, isAside), ({ name }) => name);
}
