import { foldersUpFrom } from '../../paths.ts';
import type { Source } from '../../source.ts';
import { fileIn, pathFrom } from '../membership.ts';
import { parseDirectives } from './directives.ts';
import { argumentsOf, type GoFile, goFile } from './go-mod.ts';

export interface GoWork extends GoFile {
  /** The modules' folders, from the repository's root. */
  readonly uses: readonly string[];
}

export function parseGoWork(text: string, path: string): GoWork {
  const directives = parseDirectives(text);
  const uses = argumentsOf(directives, 'use').map((folder) => pathFrom(path, folder));
  return { ...goFile(directives, path), uses };
}

/** How to call `go` in a module. It refuses to work below a go.work that leaves the module out. */
export function goProgram(source: Source, folder: string, workspace: string | undefined): string {
  const nearest = foldersUpFrom(folder).flatMap((above) => fileIn(source, above, 'go.work') ?? []);
  return nearest.length > 0 && nearest[0] !== workspace ? 'GOWORK=off go' : 'go';
}
