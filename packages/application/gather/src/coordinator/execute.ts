import {
  CodegenieError,
  type Confidence,
  PARSE_ONCE,
  type Probe,
  type ProbeContext,
  type ProbeOutput,
  type RepoSnapshot,
  unlessAborted,
} from '@codegenie/contracts';
import * as z from 'zod';
import { confidenceSchema } from '../artifact/repo-context.ts';

const resultSchema = z.object({
  rawArtifacts: z.record(z.string().regex(/^[\w-]+$/), z.unknown()).default({}),
  confidence: confidenceSchema.default('high'),
  warnings: z.array(z.string()).default([]),
  errors: z.array(z.string()).default([]),
});

export function contextFor(
  probe: Probe,
  outputNamed: (name: string) => ProbeOutput | undefined,
  rest: Omit<ProbeContext, 'outputOf'>,
): ProbeContext {
  return {
    ...rest,
    outputOf<Facts>({ name }: Probe<Facts>) {
      const output = probe.requires.includes(name) ? outputNamed(name) : undefined;
      if (output) return output as ProbeOutput<Facts>;
      throw new CodegenieError('undeclared_read', `"${name}" is not among the probe's requires.`);
    },
  };
}

/** Runs a probe until it ends or its signal is aborted, and holds its result to the contract. */
export async function execute<Facts>(
  probe: Probe<Facts>,
  snapshot: RepoSnapshot,
  context: ProbeContext,
): Promise<ProbeOutput<Facts>> {
  const result = await unlessAborted(probe.run(snapshot, context), context.signal);
  const { rawArtifacts, confidence, warnings, errors } = checked(resultSchema, result, 'result');
  return {
    schemaSlice: checked(probe.schema, result.schemaSlice, 'schemaSlice'),
    rawArtifacts,
    confidence: lowered(confidence, warnings, errors),
    warnings,
    errors,
  };
}

/** A probe cannot claim more than its own warnings and errors allow. */
function lowered(claimed: Confidence, warnings: string[], errors: string[]): Confidence {
  if (errors.length > 0) return 'low';
  return claimed === 'high' && warnings.length > 0 ? 'medium' : claimed;
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown, label: string): Value {
  const parsed = schema.safeParse(value, PARSE_ONCE);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = [label, ...(issue?.path ?? [])].join('.');
  throw new CodegenieError('invalid_output', `${where}: ${issue?.message}`);
}
