import * as z from 'zod';
import type { Command } from '../command.ts';

/** The package-URL type. Maven and Gradle share `maven`. */
export const purlTypeSchema = z.enum(['npm', 'pypi', 'cargo', 'golang', 'maven']);
export type PurlType = z.infer<typeof purlTypeSchema>;

/** A tool or runtime, with its version or range as the file writes it. */
export const toolSchema = z.object({
  name: z.string(),
  version: z.string().optional(),
  source: z.string(),
});
export type Tool = z.infer<typeof toolSchema>;

export const entryPointSchema = z.object({
  /** `bin` is a named executable, `main` a program's starting point, `library` an import's. */
  kind: z.enum(['bin', 'main', 'library']),
  name: z.string().optional(),
  /** A path from the repository's root, or a reference such as `app.cli:main`. */
  target: z.string(),
  /** How to run it from the package's folder, if its tool has a way. */
  command: z.string().optional(),
  source: z.string(),
});
export type EntryPoint = z.infer<typeof entryPointSchema>;

export interface Dependency {
  /** The real package's name, in its ecosystem's normal form, and never an alias. */
  readonly name: string;
  /** The name under which the dependent knows it, if that differs. */
  readonly alias?: string | undefined;
  /** The version or range as written. */
  readonly range?: string | undefined;
  /** `dev` is whatever is not needed to build or run the package: tests, docs, tooling. */
  readonly scope: 'runtime' | 'dev' | 'optional' | 'peer' | 'build';
  /** The manifest of the package in this repository that satisfies it. */
  readonly local?: string | undefined;
  /** The file that declares it, if that is not the package's manifest. */
  readonly source?: string | undefined;
}

/** One unit that the repository builds. Plain JSON. */
export interface Package {
  readonly ecosystem: PurlType;
  /** Undefined if the manifest gives none. */
  readonly name?: string | undefined;
  readonly version?: string | undefined;
  readonly description?: string | undefined;
  /** The folder. */
  readonly path: string;
  /** The file that defines it, which is also its identity. */
  readonly manifest: string;
  /** The `source` of the workspace that it belongs to, or whose root it is. */
  readonly workspace?: string | undefined;
  /** Its package manager first, then any build backend or task orchestrator. */
  readonly tools: readonly Tool[];
  readonly runtimes: readonly Tool[];
  readonly dependencies: readonly Dependency[];
  /** Build plugins that it applies, by id. */
  readonly plugins?: readonly string[] | undefined;
  /** For each purpose, the most general command comes first. */
  readonly commands: readonly Command[];
  /** Those that the manifest declares. */
  readonly entryPoints: readonly EntryPoint[];
  /** Tools that the manifest itself configures, such as `jest` or `pytest`. */
  readonly configures?: readonly string[] | undefined;
}

export interface Workspace {
  /** Such as `pnpm`, `uv` or `gradle`. */
  readonly tool: string;
  /** The root folder. */
  readonly path: string;
  /** The file that lists the members. */
  readonly source: string;
}

export interface Project {
  readonly workspaces: readonly Workspace[];
  readonly packages: readonly Package[];
}
