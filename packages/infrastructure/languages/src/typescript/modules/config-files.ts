/** A tsconfig can extend a JSON file of any name, so every one counts. */
const JSON_FILE = /\.jsonc?$/;

/** They say which packages make up a workspace, and whether a plain range links to a member. */
const PACKAGE_MANAGER_FILE =
  /(?:^|\/)(?:pnpm-(?:workspace|lock)\.yaml|\.npmrc|\.yarnrc\.yml|yarn\.lock|bunfig\.toml)$/;

/** Whether the file's content may affect where an import leads. */
export function configuresTypeScript(path: string): boolean {
  return JSON_FILE.test(path) || PACKAGE_MANAGER_FILE.test(path);
}
