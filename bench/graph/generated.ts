import { trackAll, writeInto } from '../repository.ts';

const MODULES_PER_PACKAGE = 49;

/** One source file. Its names end in `id`, so that they are unique in the repository. */
export interface Module {
  readonly id: string;
  readonly package: number;
  readonly index: number;
}

/** The modules that a module imports: two from its own package, and two through barrels. */
export interface Imports {
  readonly sibling: Module;
  readonly base: Module;
  readonly distant: Module;
  /** In the first package, which every other one imports. */
  readonly core: Module;
}

type File = readonly [path: string, text: string];

/** How one language spells a generated repository. */
export interface Template {
  readonly language: string;
  /** The files at the root. */
  readonly project: (packages: readonly number[]) => File[];
  /** What stands for a whole package: its re-exports, or its documentation where there are none. */
  readonly barrel: (pkg: number, modules: readonly Module[]) => File;
  readonly module: (self: Module, imports: Imports) => File;
  /** The first module of each package, which imports nothing. */
  readonly base: (self: Module) => File;
}

/** Writes about `files` source files, in packages of fifty with one barrel each. */
export function writeGeneratedRepository(root: string, files: number, template: Template): void {
  const packages = [...Array(Math.ceil(files / (MODULES_PER_PACKAGE + 1))).keys()];
  for (const file of template.project(packages)) writeInto(root, ...file);
  for (const pkg of packages) {
    const modules = Array.from({ length: MODULES_PER_PACKAGE }, (_, index) => moduleAt(pkg, index));
    writeInto(root, ...template.barrel(pkg, modules));
    for (const self of modules) {
      const file = self.index === 0 ? template.base(self) : template.module(self, importsOf(self));
      writeInto(root, ...file);
    }
  }
  trackAll(root);
}

function importsOf({ package: pkg, index }: Module): Imports {
  // The three offsets differ, so that no name is imported twice, even within the first package.
  const before = (steps: number): number =>
    1 + ((index + MODULES_PER_PACKAGE - 2 - steps) % (MODULES_PER_PACKAGE - 1));
  return {
    sibling: moduleAt(pkg, before(1)),
    base: moduleAt(pkg, 0),
    distant: moduleAt(Math.floor((pkg * index) / MODULES_PER_PACKAGE), before(2)),
    core: moduleAt(0, before(3)),
  };
}

function moduleAt(pkg: number, index: number): Module {
  return { id: `${pkg}x${index}`, package: pkg, index };
}
