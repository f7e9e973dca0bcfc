import type { CallOptions, Codegenie } from '@codegenie/sdk';
import { shortIdOf } from '@codegenie/sdk/text';
import * as z from 'zod';
import type { Answer } from '../reply/answer.ts';
import { defineTool, type Tool } from '../tool.ts';

interface Question<Shape extends z.ZodRawShape> {
  readonly name: string;
  readonly description: string;
  readonly fields: Shape;
  ask(input: z.output<z.ZodObject<Shape>>, repo: Codegenie, options: CallOptions): Promise<Answer>;
}

/** A read-only tool that asks the root, or a worktree that the call names. */
export function defineQuestion<Shape extends z.ZodRawShape>({
  fields,
  ask,
  ...rest
}: Question<Shape>): Tool {
  const worktree = z
    .string()
    .optional()
    .describe('the path of a linked git worktree, if you work in one');
  return defineTool({
    ...rest,
    input: z.strictObject({ ...(fields as z.ZodRawShape), worktree }),
    isReadOnly: true,
    // A folder taken alone would lack the callers outside it.
    run: async ({ worktree: folder, ...input }, call) =>
      call.inRepository(folder && (await call.rootAround(folder)), (repo) =>
        ask(input as z.output<z.ZodObject<Shape>>, repo, call.options),
      ),
  });
}

/** As an editor opens it, and as `symbol` takes it. */
export function placeOf({
  id,
  path,
  line,
}: {
  readonly id: string;
  readonly path?: string | undefined;
  readonly line?: number | undefined;
}): string {
  return path === undefined ? id : [path, line].filter(Boolean).join(':');
}

/** An id without its file. Empty for a file. */
export function nameIn(id: string): string {
  const name = shortIdOf(id);
  return name === id ? '' : name;
}

export function words(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
