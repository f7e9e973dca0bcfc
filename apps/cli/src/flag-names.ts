import { isCodegenieError } from '@codegenie/sdk';
import { catalog } from '@codegenie/sdk/catalog';
import type { Invocation } from './program.ts';

/** An error of input names the library's fields. This names them as the command's help does. */
export function withFlagNames(error: unknown, method: Invocation['method']): unknown {
  const entry = catalog.find((each) => each.method === method);
  if (!entry || !isCodegenieError(error, 'invalid_input')) return error;
  const parameters = [...entry.arguments, ...entry.options];
  error.message = error.message.replace(/^(\w+): (?:\d+: )?/gm, (written, field) => {
    const syntax = parameters.find(({ name }) => name === field)?.syntax;
    return syntax ? `${syntax.split(' ')[0]?.replace('...', '')}: ` : written;
  });
  return error;
}
