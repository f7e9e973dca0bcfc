import { counted, lazy, unique } from '@codegenie/contracts';
import * as z from 'zod';
import { ownFiles } from '../own-files.ts';
import { nameOf } from '../paths.ts';
import { FormatError } from '../syntax/format-error.ts';
import { withoutEmpty } from '../without-empty.ts';
import { stagesOf } from './dockerfile-stages.ts';
import { type DeploymentFormat, optionalText, optionalTexts } from './format.ts';

const FILES = [
  '**/{,*.}{Docker,docker,Container,container}file',
  '**/{Docker,Container}file[._-]*',
];
const LOOKALIKE = /\.(?:dockerignore|md|j2|jinja2?|erb|in|tm?pl|template)$/;

/** A judgment: several times a long Dockerfile. The parser's time grows faster than its input. */
const MAX_LENGTH = 64_000;

/** A judgment. The parser compares every comment with every stage. */
const MAX_STAGES = 500;

const library = lazy(() => import('./dockerfile-library.ts'));

const schema = z.object({
  source: z.string(),
  /** What the last stage is built on. The settings below are those of that stage. */
  baseImage: z.string(),
  /** What other stages are built on. */
  buildImages: optionalTexts,
  /** The named ones. */
  stages: optionalTexts,
  workdir: optionalText,
  user: optionalText,
  ports: optionalTexts,
  entrypoint: optionalText,
  cmd: optionalText,
});

type Dockerfile = z.infer<typeof schema>;

export const dockerfiles: DeploymentFormat<Dockerfile> = {
  files: FILES,
  schema,
  async read(source) {
    const paths = ownFiles(source, FILES).filter((path) => !LOOKALIKE.test(path));
    return { facts: await source.readAll(paths, parseDockerfile) };
  },
};

async function parseDockerfile(content: string, path: string): Promise<Dockerfile | undefined> {
  // A name such as `Dockerfile.java` may be a variant or source code. Only the content tells.
  const isVariant = !nameOf(path).endsWith('file');
  if (isVariant && !/^FROM\s/m.test(content)) return undefined;
  if (content.length > MAX_LENGTH) {
    throw new FormatError(`longer than the limit of ${counted(MAX_LENGTH, 'character')}`);
  }
  if ((content.match(/^[ \t]*FROM\b/gim)?.length ?? 0) > MAX_STAGES) {
    throw new FormatError(`more than the limit of ${MAX_STAGES} stages`);
  }
  // A blank after the end of a here-document would hide all that follows.
  const trimmed = content.replace(/(?<![ \t])[ \t]+$/gm, '');
  const instructions = (await library()).DockerfileParser.parse(trimmed).getInstructions();
  const first = instructions.find((instruction) => instruction.getKeyword() !== 'ARG');
  if (isVariant && first?.getKeyword() !== 'FROM') return undefined;
  const stages = stagesOf(instructions);
  const last = stages.at(-1);
  if (!last?.image) throw new FormatError('no FROM instruction names an image');
  const { workdir, user, ports, entrypoint, cmd } = last.settings;
  return withoutEmpty({
    source: path,
    baseImage: last.image,
    buildImages: unique(stages.map(({ image }) => image)).filter((image) => image !== last.image),
    stages: stages.flatMap(({ name }) => name ?? []),
    workdir,
    user,
    ports: unique(ports),
    entrypoint,
    cmd,
  });
}
