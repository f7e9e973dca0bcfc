// https://kubectl.docs.kubernetes.io/references/kustomize/kustomization/
import * as z from 'zod';
import { ownFiles } from '../own-files.ts';
import { at, list, text, texts } from '../syntax/fields.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { withoutEmpty } from '../without-empty.ts';
import { type DeploymentFormat, optionalTexts } from './format.ts';

const FILES = ['**/kustomization.yaml', '**/kustomization.yml', '**/Kustomization'];

const schema = z.object({
  source: z.string(),
  /** Resources and components are as written: URLs, or paths from the file's folder. */
  resources: optionalTexts,
  components: optionalTexts,
  /** Each as `name=replacement`, the way `kustomize edit set image` takes it. */
  images: optionalTexts,
});

type Kustomization = z.infer<typeof schema>;

export const kustomize: DeploymentFormat<Kustomization> = {
  files: FILES,
  schema,
  read: async (source) => ({
    facts: await source.readAll(ownFiles(source, FILES), parseKustomization),
  }),
};

async function parseKustomization(content: string, path: string): Promise<Kustomization> {
  const file = await parseYaml(content);
  return withoutEmpty({
    source: path,
    resources: [...texts(at(file, 'resources')), ...texts(at(file, 'bases'))],
    components: texts(at(file, 'components')),
    images: list(at(file, 'images')).flatMap((image) => replacementOf(image) ?? []),
  });
}

function replacementOf(image: unknown): string | undefined {
  const [name, newName, tag, digest] = ['name', 'newName', 'newTag', 'digest'].map((key) =>
    text(at(image, key)),
  );
  return name && `${name}=${newName ?? name}${tag ? `:${tag}` : ''}${digest ? `@${digest}` : ''}`;
}
