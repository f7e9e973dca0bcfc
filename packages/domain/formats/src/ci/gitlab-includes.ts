// https://docs.gitlab.com/ci/yaml/includes/
import { resolvePath } from '../paths.ts';
import type { Source } from '../source.ts';
import { at, type Fields, fields, list, text, texts } from '../syntax/fields.ts';
import { parseYamlDocuments } from '../syntax/yaml.ts';

/** GitLab's own default limit. */
const MAX_INCLUDES = 150;

export interface ConfigFile {
  readonly path: string;
  readonly config: Fields;
}

export interface Included {
  /** In the order in which they merge: each file after those that it includes. */
  readonly files: ConfigFile[];
  readonly external: string[];
}

/** Follows every local include, whatever its `rules`, since those depend on the run. */
export async function readWithIncludes(source: Source, root: string): Promise<Included> {
  const included: Included = { files: [], external: [] };
  const seen = new Set<string>();
  const visit = async (path: string): Promise<void> => {
    if (seen.has(path)) return;
    if (seen.size > MAX_INCLUDES) {
      return source.warn(root, `more than the limit of ${MAX_INCLUDES} includes`);
    }
    seen.add(path);
    const config = await source.read(path, parseConfig);
    if (!config) return;
    for (const include of list(config.include)) {
      const paths = localFiles(source, include, path);
      if (!paths) included.external.push(...namesOf(include).slice(0, MAX_INCLUDES));
      for (const next of paths ?? []) await visit(next);
    }
    included.files.push({ path, config });
  };
  await visit(root);
  return included;
}

async function parseConfig(content: string): Promise<Fields> {
  const [first, second] = await parseYamlDocuments(content);
  return fields(second && at(first, 'spec') ? second : first);
}

/** Undefined if the include is not of files that can be named without running the pipeline. */
function localFiles(source: Source, include: unknown, from: string): string[] | undefined {
  const reference = text(include) ?? text(at(include, 'local'));
  if (!reference || /^https?:|\$/.test(reference)) return undefined;
  const path = resolvePath('.', reference);
  if (path.includes('*')) return source.files.filter((file) => matchesWildcards(path, file));
  if (!source.has(path)) source.warn(from, 'includes a local file that is missing');
  return [path];
}

/**
 * `*` stays within a folder and `**` does not, even in the middle of a name, where no glob library
 * agrees. It tracks every position reached, since a regular expression could backtrack for ever.
 */
function matchesWildcards(pattern: string, path: string): boolean {
  let reached = [0];
  for (const part of pattern.split(/(\*+)/)) {
    if (reached.length === 0) return false;
    reached = part.startsWith('*')
      ? afterWildcard(part, path, new Set(reached))
      : reached.filter((start) => path.startsWith(part, start)).map((start) => start + part.length);
  }
  return reached.includes(path.length);
}

function afterWildcard(wildcard: string, path: string, starts: ReadonlySet<number>): number[] {
  const ends: number[] = [];
  for (let end = 0; end <= path.length; end += 1) {
    const extendsLast = ends.at(-1) === end - 1 && (wildcard !== '*' || path[end - 1] !== '/');
    if (starts.has(end) || extendsLast) ends.push(end);
  }
  return ends;
}

/** How to refer to an `include` entry. A URL loses its query, which often holds a credential. */
export function namesOf(include: unknown): string[] {
  const project = text(at(include, 'project'));
  if (project) return texts(at(include, 'file')).map((file) => `${project}:${file}`);
  const kinds = ['local', 'template', 'component', 'remote', 'artifact'];
  return [include, ...kinds.map((kind) => at(include, kind))]
    .flatMap(texts)
    .map((name) => name.replace(/\?.*/s, ''));
}
