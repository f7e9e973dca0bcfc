import { SERVED_LANGUAGES, SERVER_FAILURES } from '@codegenie/graph/servers';
import * as z from 'zod';

export const serverReportSchema = () =>
  z.object({
    server: z.string(),
    language: z.enum(SERVED_LANGUAGES),
    resolved: z.int().describe('The calls that it led to a symbol of the repository.'),
    external: z.int().describe('Those that it led to a package or a built-in.'),
    failed: z.int().describe('Those for which it named nothing that can be called.'),
    skipped: z.int().describe('Those that it never answered, for the `reason`.'),
    reason: z.enum(SERVER_FAILURES).optional(),
    message: z.string().optional().describe('The reason, in words.'),
    warning: z.string().optional().describe('What the server complained of.'),
  });

export type ServerReport = z.infer<ReturnType<typeof serverReportSchema>>;
