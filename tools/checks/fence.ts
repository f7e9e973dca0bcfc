import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readManifest } from '../workspace.ts';

/** Packages that call a model, or run one. A name that ends in a slash is a whole scope. */
const MODEL_SDKS = [
  '@ai-sdk/',
  '@anthropic-ai/',
  '@aws-sdk/client-bedrock-runtime',
  '@azure/openai',
  '@codegenie/agent',
  '@codegenie/providers',
  '@google-cloud/vertexai',
  '@google/genai',
  '@google/generative-ai',
  '@huggingface/inference',
  '@huggingface/transformers',
  '@langchain/',
  '@mistralai/',
  '@openai/',
  '@xenova/transformers',
  'ai',
  'cohere-ai',
  'groq-sdk',
  'langchain',
  'llamaindex',
  'ollama',
  'openai',
];

/** Each chain of installed dependencies that leads from the package in `folder` to a model SDK. */
export function breachesOf(folder: string): string[] {
  const breaches: string[] = [];
  const chains = new Map([[realpathSync(folder), readManifest(folder).name]]);
  for (const [current, chain] of chains) {
    const { dependencies, optionalDependencies, peerDependencies } = readManifest(current);
    for (const name of Object.keys({
      ...dependencies,
      ...optionalDependencies,
      ...peerDependencies,
    })) {
      const installed = installedAt(current, name);
      // The manifest gives the real name of a package that is installed under an alias.
      const realName = installed ? readManifest(installed).name : name;
      if (isModelSdk(realName)) breaches.push(`${chain} > ${realName}`);
      else if (installed && !chains.has(installed)) chains.set(installed, `${chain} > ${realName}`);
    }
  }
  return breaches;
}

function isModelSdk(name: string): boolean {
  return MODEL_SDKS.some((sdk) => (sdk.endsWith('/') ? name.startsWith(sdk) : name === sdk));
}

function installedAt(from: string, name: string): string | undefined {
  const candidate = join(from, 'node_modules', name);
  if (existsSync(candidate)) return realpathSync(candidate);
  return dirname(from) === from ? undefined : installedAt(dirname(from), name);
}
