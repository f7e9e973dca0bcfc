import { execFileSync } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { trackedFiles } from '../repository.ts';

/** See https://rust-analyzer.github.io/book/non_cargo_based_projects.html */
export interface RustProject {
  readonly sysroot: string;
  readonly sysroot_src: string;
  readonly sysroot_project: { readonly crates: readonly Crate[] };
  readonly crates: readonly Crate[];
}

interface Crate {
  readonly display_name: string;
  readonly root_module: string;
  readonly edition: string;
  readonly cfg: readonly string[];
  readonly deps: { readonly crate: number; readonly name: string }[];
  readonly source?: { readonly include_dirs: readonly string[]; readonly exclude_dirs: [] };
}

/** As `cargo metadata` prints it. */
interface Package {
  readonly name: string;
  readonly manifest_path: string;
  readonly features: Readonly<Record<string, unknown>>;
  readonly targets: readonly Target[];
  readonly dependencies: readonly Dependency[];
}

interface Target {
  readonly name: string;
  readonly kind: readonly string[];
  readonly src_path: string;
  readonly edition: string;
}

interface Dependency {
  readonly name: string;
  readonly rename: string | null;
  readonly kind: 'dev' | 'build' | null;
  readonly path?: string;
}

interface Unit {
  readonly owner: Package;
  readonly target: Target;
}

/** Each depends on those before it. */
const STANDARD_CRATES = ['core', 'alloc', 'hashbrown', 'std', 'proc_macro', 'test'];
const HASHBROWN = fileURLToPath(new URL('hashbrown_stand_in.rs', import.meta.url));

/**
 * The repository's crates with every feature on, depending only on each other and on `std`.
 * Described this way, they need no registry, and no build script or procedural macro is run.
 */
export function rustProject(root: string): RustProject {
  const sysroot = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
  const units = packagesIn(root).flatMap((owner) =>
    owner.targets.map((target) => ({ owner, target })),
  );
  const crates = units.map((unit) => crateOf(unit, root));
  // Only a dev-dependency can close a cycle, so those go last and are the ones left out.
  for (const kind of [null, 'build', 'dev'] as const) {
    for (const [from, unit] of units.entries()) {
      for (const dep of dependenciesOf(unit, kind, units)) {
        if (!reaches(crates, dep.crate, from)) crates[from]?.deps.push(dep);
      }
    }
  }
  const library = join(sysroot, 'lib/rustlib/src/rust/library');
  return { sysroot, sysroot_src: library, sysroot_project: standardLibrary(library), crates };
}

/** Left to itself, rust-analyzer asks Cargo, which wants the registry for the dependencies of `std`. */
function standardLibrary(folder: string): RustProject['sysroot_project'] {
  const crates = STANDARD_CRATES.map((name, index) => ({
    display_name: name,
    root_module: name === 'hashbrown' ? HASHBROWN : join(folder, name, 'src/lib.rs'),
    edition: '2024',
    cfg: [],
    deps: STANDARD_CRATES.slice(0, index).map((name, crate) => ({ crate, name })),
  }));
  return { crates };
}

function packagesIn(root: string): Package[] {
  const packages = new Map<string, Package>();
  for (const path of trackedFiles(root).filter((path) => basename(path) === 'Cargo.toml')) {
    if (packages.has(join(root, path))) continue;
    for (const found of workspaceOf(join(root, path))) packages.set(found.manifest_path, found);
  }
  return [...packages.values()];
}

function workspaceOf(manifest: string): Package[] {
  const args = ['metadata', '--no-deps', '--offline', '--format-version=1', '--manifest-path'];
  try {
    const options = { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 30 } as const;
    return JSON.parse(execFileSync('cargo', [...args, manifest], options)).packages;
  } catch {
    console.error(`Left out ${manifest}, which Cargo cannot read.`);
    return [];
  }
}

function crateOf({ owner, target }: Unit, root: string): Crate {
  return {
    display_name: identifier(target.name),
    root_module: target.src_path,
    edition: target.edition,
    cfg: ['test', ...Object.keys(owner.features).map((feature) => `feature="${feature}"`)],
    deps: [],
    // `#[path]` can lead anywhere in the repository.
    source: { include_dirs: [root], exclude_dirs: [] },
  };
}

function dependenciesOf(
  { owner, target }: Unit,
  kind: Dependency['kind'],
  units: readonly Unit[],
): Crate['deps'] {
  if (target.kind.includes('custom-build') !== (kind === 'build')) return [];
  const itself: Dependency = { name: owner.name, rename: null, kind: null };
  return [itself, ...owner.dependencies]
    .filter((dependency) => dependency.kind === kind)
    .flatMap((dependency) => {
      const crate = units.findIndex((unit) => provides(unit, dependency));
      const library = units[crate]?.target;
      return library ? { crate, name: identifier(dependency.rename ?? library.name) } : [];
    });
}

/** With no path, the repository's package of that name stands in, as `[patch]` would have it. */
function provides({ owner, target }: Unit, { name, path }: Dependency): boolean {
  const isLibrary = target.kind.some((kind) => kind.endsWith('lib') || kind === 'proc-macro');
  return isLibrary && (path ? dirname(owner.manifest_path) === path : owner.name === name);
}

function reaches(crates: readonly Crate[], from: number, to: number): boolean {
  const reached = new Set([from]);
  for (const index of reached)
    for (const { crate } of crates[index]?.deps ?? []) reached.add(crate);
  return reached.has(to);
}

function identifier(name: string): string {
  return name.replaceAll('-', '_');
}
