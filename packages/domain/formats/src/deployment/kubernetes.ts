import { groupBy, unique } from '@codegenie/contracts';
import * as z from 'zod';
import { folderOf } from '../paths.ts';
import { at, entries, list, text, texts } from '../syntax/fields.ts';
import { withoutEmpty } from '../without-empty.ts';
import { type DeploymentFormat, optionalTexts } from './format.ts';
import { parseUnlessTemplate, YAML_FILES, yamlKindsOf } from './yaml-kinds.ts';

/** Tools that borrow the shape of a Kubernetes object for files that no cluster sees. */
const OTHER_GROUPS = /^(?:skaffold|(?:[\w-]+\.)?backstage\.io|kustomize\.config\.k8s\.io)\//;

const schema = z.object({
  /** A folder of manifests. */
  path: z.string(),
  objects: z.number(),
  kinds: z.array(z.string()),
  /** The names of the objects that run containers. */
  workloads: optionalTexts,
  images: optionalTexts,
});

type ManifestFolder = z.infer<typeof schema>;

interface KubernetesObject {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string | undefined;
  readonly images?: readonly string[];
  readonly source: string;
}

export const kubernetes: DeploymentFormat<ManifestFolder> = {
  files: YAML_FILES,
  schema,
  async read(source) {
    const objects = (
      await source.readAll((await yamlKindsOf(source)).kubernetes, parseManifest)
    ).flat();
    const folders = groupBy(objects, (object) => folderOf(object.source));
    return { facts: [...folders].map(([path, held]) => summarize(path, held)), details: objects };
  },
};

async function parseManifest(content: string, path: string): Promise<KubernetesObject[]> {
  if (!/^apiVersion:/m.test(content) || !/^kind:/m.test(content)) return [];
  return (await parseUnlessTemplate(content))
    .flatMap((document) => list(at(document, 'items') ?? document))
    .flatMap((document) => objectOf(document, path) ?? []);
}

/** Reads only `metadata` and `spec`, so never the data of a Secret or a ConfigMap. */
function objectOf(document: unknown, source: string): KubernetesObject | undefined {
  const apiVersion = text(at(document, 'apiVersion'));
  const kind = text(at(document, 'kind'));
  const metadata = at(document, 'metadata');
  const name = text(at(metadata, 'name') ?? at(metadata, 'generateName'));
  if (!apiVersion || !kind || !name || OTHER_GROUPS.test(apiVersion)) return undefined;
  const namespace = text(at(metadata, 'namespace'));
  const images = unique(imagesIn(at(document, 'spec')));
  return withoutEmpty({ kind, name, namespace, images, source });
}

/** Each kind of workload, custom ones too, keeps its pod at a depth of its own. */
function imagesIn(spec: unknown): string[] {
  if (Array.isArray(spec)) return spec.flatMap(imagesIn);
  return entries(spec).flatMap(([key, value]) =>
    key === 'containers' || key === 'initContainers'
      ? list(value).flatMap((container) => texts(at(container, 'image')))
      : imagesIn(value),
  );
}

function summarize(path: string, objects: readonly KubernetesObject[]): ManifestFolder {
  return withoutEmpty({
    path,
    objects: objects.length,
    kinds: unique(objects.map(({ kind }) => kind)),
    workloads: unique(objects.filter(({ images }) => images).map(({ name }) => name)),
    images: unique(objects.flatMap(({ images }) => images ?? [])),
  });
}
