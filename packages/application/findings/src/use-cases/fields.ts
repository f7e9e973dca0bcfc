import * as z from 'zod';

/* The parts of several inputs and answers. */

export const findingIdField = () => z.string().describe("the finding's id");

export const placeFields = (
  run = "the run's id; needed only if several runs have the finding",
) => ({
  runId: z.string().meta({ value: 'id' }).optional().describe(run),
  outputDir: z
    .string()
    .min(1)
    .meta({ value: 'folder' })
    .optional()
    .describe('where runs are kept; .codegenie/data/findings by default'),
});

/** The step itself checks the fields, so that it can name the one that is wrong. */
export const objectOrText = (value: string) =>
  z.union([z.record(z.string(), z.unknown()), z.string()]).meta({ value });

export const idsSchema = () => z.object({ runId: z.string(), findingId: z.string() });

export const verifiedKindSchema = () =>
  z.object({
    schemaOk: z.boolean(),
    completenessOk: z.boolean().describe('There is a question, and each has an answer.'),
    userAcknowledged: z.boolean().describe('Only if a person was asked, and said yes.'),
  });
