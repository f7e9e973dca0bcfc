import { HEAD_BYTES } from '@codegenie/contracts';
import { ownFiles } from '../own-files.ts';
import type { Source } from '../source.ts';
import { parseYamlDocuments } from '../syntax/yaml.ts';
import { isHelmTemplate } from './helm.ts';

export const YAML_FILES = ['**/*.{yml,yaml}'];

/** Files whose names say what else they are, so that they need not be opened. */
const OTHER_YAML =
  /^\.github\/workflows\/|[.-]lock\.ya?ml$|(?:^|\/)(?:Chart|kustomization)\.ya?ml$/;

/** Files that may have any name, by what the keys at their start say they are. */
export type YamlKinds = Readonly<Record<'kubernetes' | 'compose', string[]>>;

const sorted = new WeakMap<Source, YamlKinds>();

/** Looks into each file once, however many formats ask. */
export async function yamlKindsOf(source: Source): Promise<YamlKinds> {
  const known = sorted.get(source);
  if (known) return known;
  const kinds: YamlKinds = { kubernetes: [], compose: [] };
  for (const path of ownFiles(source, YAML_FILES)) {
    if (OTHER_YAML.test(path) || isHelmTemplate(source, path)) continue;
    const head = await source.peek(path, HEAD_BYTES);
    if (/^(?:apiVersion|kind):/m.test(head)) kinds.kubernetes.push(path);
    else if (/^services:/m.test(head) && /^ +(?:image|build):/m.test(head))
      kinds.compose.push(path);
  }
  sorted.set(source, kinds);
  return kinds;
}

/** A template is not YAML until some tool fills it in, so it has no documents and is not broken. */
export function parseUnlessTemplate(content: string): Promise<unknown[]> {
  return parseYamlDocuments(content).catch((error: unknown) => {
    if (/\{[{%]|<%|%\{/.test(content)) return [];
    throw error;
  });
}
