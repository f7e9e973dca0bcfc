import type { RepoContext } from '@codegenie/gather';

/** Checks a context against the JSON Schema that we publish, with ajv's generated validator. */
export async function validateContext(context: RepoContext): Promise<string[]> {
  const { validate } = await import('./context-validator.generated.js');
  if (validate(context)) return [];
  return (validate.errors ?? []).map((error) => `${error.instancePath || '/'} ${error.message}`);
}
