import { parseInput, throwIfAborted, type UseCase } from '@codegenie/contracts';
import type * as z from 'zod';
import type { CallOptions, CodegenieOptions } from './options.ts';
import { type Method, useCases } from './use-cases.ts';

type UseCaseOf<Name extends Method> = Awaited<ReturnType<(typeof useCases)[Name]['load']>>;

export type InputOf<Name extends Method> = z.input<UseCaseOf<Name>['input']>;
export type ResultOf<Name extends Method> = z.output<UseCaseOf<Name>['output']>;

type ArgumentsOf<Name extends Method> =
  Record<never, never> extends InputOf<Name>
    ? [input?: InputOf<Name>, options?: CallOptions]
    : [input: InputOf<Name>, options?: CallOptions];

/** One method for each command. Each returns what the command prints with `--json`. */
export type Codegenie = { readonly root: string } & {
  readonly [Name in Method]: (...args: ArgumentsOf<Name>) => Promise<ResultOf<Name>>;
};

/** Opens a repository. The instance holds no facts: every call reads the files as they then are. */
export async function createCodegenie(options: CodegenieOptions = {}): Promise<Codegenie> {
  const { wire } = await import('./wiring.ts');
  const { root, portsForCall } = await wire(options);

  const methods = Object.entries(useCases).map(([name, { listsFiles, load }]) => [
    name,
    async (input: unknown, { signal = new AbortController().signal }: CallOptions = {}) => {
      throwIfAborted(signal);
      const ports = portsForCall(signal);
      // Building this port starts the listing.
      if (listsFiles) void ports.openWorkingTree;
      const useCase = (await load()) as UseCase<z.ZodObject, z.ZodType, unknown>;
      const result = await useCase.run(parseInput(useCase.input, input), ports, signal);
      // Drops undefined fields, so that every interface gives the very same value.
      return JSON.parse(JSON.stringify(result));
    },
  ]);
  return { root, ...Object.fromEntries(methods) };
}
