import { CodegenieError, counted, defineUseCase, isDefined } from '@codegenie/contracts';
import { withGraph } from '@codegenie/indexer';
import * as z from 'zod';
import type { PrdPorts } from '../ports.ts';
import type { Claims } from '../prd/claims.ts';
import { claimsInFile } from '../prd/claims-file.ts';
import { validationSchema } from '../prd/report.ts';
import { validate } from '../prd/validate.ts';
import { redacted } from '../redacted.ts';
import type { FindingFolder } from '../stored/finding-folder.ts';
import { CLAIMS_FILE, VALIDATION } from '../stored/formats.ts';
import { Runs } from '../stored/runs.ts';
import { inSnakeCase } from '../stored/snake-case.ts';
import { placeFields } from './fields.ts';

/** A judgment: a hundred pages. The time that the Markdown library takes grows with the square of a list's length. */
const MAX_LENGTH = 250_000;

function faultOf(plan: string): string | undefined {
  if (plan.length > MAX_LENGTH)
    return `is longer than the limit of ${counted(MAX_LENGTH, 'character')}`;
  if (plan.includes('\0')) return 'has a NUL byte, and so is not text';
  return plan.trim() ? undefined : 'is empty';
}

export const prdValidate = defineUseCase({
  command: 'prd validate',
  summary: 'check a plan for invented names, and its claims of scope against the graph',
  input: z.strictObject({
    prdPath: z
      .string()
      .min(1)
      .describe('the plan in Markdown, or a .json claims file alone; - is standard input'),
    affectedSymbolsPath: z
      .string()
      .min(1)
      .meta({ value: 'file' })
      .optional()
      .describe('a claims file, with affected_symbols and scope_claims'),
    findingId: z
      .string()
      .meta({ value: 'id' })
      .optional()
      .describe('the finding to save the report with'),
    ...placeFields(),
  }),
  positional: ['prdPath'],
  output: z.lazy(() =>
    validationSchema().extend({ artifactPath: z.string().optional().describe('If it was saved.') }),
  ),
  async run(
    { prdPath, affectedSymbolsPath, findingId, runId, outputDir },
    ports: PrdPorts,
    signal,
  ) {
    const plan = await ports.readNamedFile(prdPath);
    const fault = faultOf(plan);
    if (fault) {
      throw new CodegenieError(
        'validate_prd_against_graph_failed',
        `${prdPath} ${fault}. Give a plan in Markdown, or a claims file.`,
      );
    }
    const runs = new Runs(outputDir, ports);
    const found =
      findingId === undefined ? undefined : runs.find({ runId, findingId }, 'no_extraction');
    const isClaimsFile = affectedSymbolsPath === undefined && /\.json$/i.test(prdPath);
    const claims = isClaimsFile
      ? claimsInFile(plan, prdPath)
      : await claimsFor(affectedSymbolsPath, found, ports);
    const paths = [prdPath, affectedSymbolsPath].filter(isDefined).map(ports.pathFromRoot);
    const result = redacted(
      await withGraph(ports, signal, (current) =>
        validate({ plan: isClaimsFile ? '' : plan, claims, paths }, current, ports, signal),
      ),
      ports.sanitizer,
    );
    if (!found) return result;
    const { path } = await runs.change(
      found.ids,
      (folder, now) =>
        folder.write(VALIDATION, {
          ...inSnakeCase(result),
          validation_status: result.validationStatus,
          prd_digest: ports.hasher.identity(plan),
          validated_at: now,
        }),
      signal,
    );
    return { ...result, artifactPath: path };
  },
});

/** Those of the file that was named, or else of the one in the finding's folder. */
async function claimsFor(
  path: string | undefined,
  folder: FindingFolder | undefined,
  ports: PrdPorts,
): Promise<Claims | undefined> {
  if (path !== undefined) return claimsInFile(await ports.readNamedFile(path), path);
  const text = folder?.text(CLAIMS_FILE);
  return folder && text !== undefined ? claimsInFile(text, folder.pathOf(CLAIMS_FILE)) : undefined;
}
