/** Where an import leads. */
export type Resolution =
  /** A file of the repository, in any language. */
  | { readonly kind: 'file'; readonly path: string }
  /** A module that is only a folder, or several, such as a namespace package in Python. */
  | { readonly kind: 'folders'; readonly paths: readonly string[] }
  /** A package from elsewhere, by the id of its node: `npm:react`, `node:fs`, `python:yaml`. */
  | { readonly kind: 'external'; readonly id: string }
  /** It ought to be in the repository, and is not. */
  | { readonly kind: 'missing' };

export interface ModuleRequest {
  /** As the source writes it. */
  readonly specifier: string;
  /** Whether it is CommonJS's `require`, for which a package may offer other files. */
  readonly isRequire: boolean;
}

/** A pure function of the list of files, and of the configuration files among them. */
export type ResolveModule = (request: ModuleRequest, from: string) => Resolution;
