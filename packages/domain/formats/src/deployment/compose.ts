// https://compose-spec.github.io/compose-spec/spec.html
import * as z from 'zod';
import { ownFiles } from '../own-files.ts';
import { folderOf, nameOf, resolvePath } from '../paths.ts';
import { at, entries, isFields, keys, list, text, texts } from '../syntax/fields.ts';
import { parseYaml } from '../syntax/yaml.ts';
import { withoutEmpty } from '../without-empty.ts';
import { type DeploymentFormat, optionalText, optionalTexts } from './format.ts';
import { parseUnlessTemplate, YAML_FILES, yamlKindsOf } from './yaml-kinds.ts';

const FILES = ['**/{,*[._-]}compose{,[._-]*}.{yml,yaml}'];

const serviceSchema = z.object({
  name: z.string(),
  image: optionalText,
  /** The build context, from the repository's root. */
  build: optionalText,
  /** Relative to the build context. */
  dockerfile: optionalText,
  /** The service that it takes its other settings from. */
  extends: optionalText,
  ports: optionalTexts,
  dependsOn: optionalTexts,
});

const schema = z.object({
  source: z.string(),
  includes: optionalTexts,
  services: z.array(serviceSchema).optional(),
});

type Service = z.infer<typeof serviceSchema>;
type ComposeFile = z.infer<typeof schema>;

export const compose: DeploymentFormat<ComposeFile> = {
  files: YAML_FILES,
  schema,
  async read(source) {
    const named = ownFiles(source, FILES).filter((path) => !path.startsWith('.github/workflows/'));
    const others = (await yamlKindsOf(source)).compose.filter((path) => !named.includes(path));
    const files = [
      ...(await source.readAll(named, async (content, path) =>
        composeOf(await parseYaml(content), path),
      )),
      ...(await source.readAll(others, parseLookalike)),
    ];
    return { facts: files.sort((a, b) => Number(isVariant(a)) - Number(isVariant(b))) };
  },
};

/** Whether it is other than the root file that `docker compose` reads unasked. */
function isVariant({ source }: ComposeFile): boolean {
  return !/^(?:docker-)?compose\.ya?ml$/.test(source);
}

/** Other tools have `services` too. In Compose, each is a container. */
async function parseLookalike(content: string, path: string): Promise<ComposeFile | undefined> {
  const file = composeOf((await parseUnlessTemplate(content))[0], path);
  return file?.services?.every((one) => one.image ?? one.build ?? one.extends) ? file : undefined;
}

function composeOf(file: unknown, path: string): ComposeFile | undefined {
  const folder = folderOf(path);
  const services = servicesIn(file, path).map(([name, one]) => serviceOf(name, one, folder));
  const includes = list(at(file, 'include'))
    .flatMap((include) => texts(at(include, 'path') ?? include))
    .map((include) => locate(folder, include));
  if (services.length === 0 && includes.length === 0) return undefined;
  return withoutEmpty({ source: path, includes, services });
}

/** The first version of the format had its services at the top. */
function servicesIn(file: unknown, path: string): [string, unknown][] {
  const services = at(file, 'services');
  if (services || !nameOf(path).startsWith('docker-compose')) return entries(services);
  return entries(file).filter(
    ([name, service]) => !name.startsWith('x-') && (at(service, 'image') || at(service, 'build')),
  );
}

function serviceOf(name: string, service: unknown, folder: string): Service {
  const build = at(service, 'build');
  const context = isFields(build) ? (text(build.context) ?? '.') : text(build);
  const dependsOn = at(service, 'depends_on');
  return withoutEmpty({
    name,
    image: text(at(service, 'image')),
    build: context && locate(folder, context),
    dockerfile: text(at(build, 'dockerfile')),
    extends: text(at(service, 'extends', 'service') ?? at(service, 'extends')),
    ports: list(at(service, 'ports')).flatMap((port) => text(port) ?? shortPort(port) ?? []),
    dependsOn: [...texts(dependsOn), ...keys(dependsOn)],
  });
}

function shortPort(port: unknown): string | undefined {
  const address = ['host_ip', 'published', 'target'].flatMap((key) => texts(at(port, key)));
  return text([address.join(':'), ...texts(at(port, 'protocol'))].join('/'));
}

/** A URL, an absolute path or a path that starts with a variable stands as written. */
function locate(folder: string, reference: string): string {
  return /^[/~$]|^[\w.@-]+:/.test(reference) ? reference : resolvePath(folder, reference);
}
