/** They declare folders of packages, or the dependencies that no folder may be mistaken for. */
const CONFIG_FILE =
  /(?:^|\/)(?:pyproject\.toml|setup\.cfg|pytest\.ini|tox\.ini|requirements(?:[^/]{0,100}|\/[^/]{1,100})\.txt)$/;

/** Whether the file's content may affect where an import leads. */
export function configuresPython(path: string): boolean {
  return CONFIG_FILE.test(path);
}
