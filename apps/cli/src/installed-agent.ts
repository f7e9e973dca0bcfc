import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { version } from '@codegenie/sdk/catalog';
import { type AgentRuntime, CodegenieError } from '@codegenie/sdk/terminal';

/** Undefined if it is not installed. */
export type LoadAgent = () => Promise<AgentRuntime | undefined>;

/** `import()`, which only the launcher has. */
export type ImportModule = (url: string) => Promise<AgentRuntime>;

/** In a clone, and installed beside this package. The repository at work is never searched. */
const MANIFESTS = ['../../agent/package.json', '@codegenie/agent/package.json'];

export const HOW_TO_INSTALL = `Run "npm run package" in a clone of codegenie, and install release/codegenie-agent-${version}.tgz
where codegenie is: "npm install <that file>", with --global if codegenie is global.
Give the file's path: the packages of that name on the public registry are someone else's.`;

export async function installedAgent(
  importModule: ImportModule,
  from = import.meta.url,
): Promise<AgentRuntime | undefined> {
  const load = createRequire(from);
  const manifestAt = (place: string): Record<string, unknown> => {
    try {
      return load(place);
    } catch {
      return {};
    }
  };
  // A stranger's package of the same name has no such field, and none of its code is run.
  const place = MANIFESTS.find((each) => manifestAt(each).codegenie === 'runtime');
  if (!place) return undefined;
  const found = manifestAt(place).version;
  if (found !== version) {
    const message = `The agent is version ${found}, and codegenie is ${version}. They must match.`;
    throw new CodegenieError('agent_missing', `${message}\n${HOW_TO_INSTALL}`);
  }
  return importModule(new URL('dist/index.js', pathToFileURL(load.resolve(place))).href).catch(
    (cause: Error) => {
      const message = `The agent does not load: ${cause.message}`;
      throw new CodegenieError('agent_missing', `${message}\n${HOW_TO_INSTALL}`, { cause });
    },
  );
}
