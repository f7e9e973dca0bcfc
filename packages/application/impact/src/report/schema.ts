import { RISKS } from '@codegenie/contracts';
import { NODE_KINDS } from '@codegenie/graph';
import { HOWS } from '@codegenie/graph/reach';
import * as z from 'zod';
import { CHANGE_KINDS } from '../change/input.ts';
import { STATUSES } from '../change/model.ts';

export const reportSchema = z.lazy(() => {
  const paths = z.array(z.string());
  const named = { id: z.string(), name: z.string(), path: z.string() };
  const impacted = z.object({
    path: z.string(),
    distance: z.int().describe('How many steps lie between it and the change.'),
    possible: z.boolean().describe('The way to it rests on a name, a string or a widening.'),
    reasons: z
      .array(
        z.object({
          id: z.string(),
          how: z.enum(HOWS),
          line: z.int().optional(),
          cause: z.string().optional(),
          needs: z.string().optional().describe('The name or module that it no longer finds.'),
        }),
      )
      .describe(
        'From it to the change. Each stands to the next as `how` says, and the last has the `cause`.',
      ),
  });
  return z.object({
    schemaVersion: z.literal(1),
    id: z.string(),
    createdAt: z.string(),
    graphVersion: z.string(),
    input: z.object({
      kind: z.enum(CHANGE_KINDS),
      goal: z.string().optional().describe('Its first line, if the targets were guessed from one.'),
      given: z.array(z.string()),
      from: z.string().optional().describe('The commit that the change starts from.'),
      to: z
        .string()
        .optional()
        .describe('The commit that it ends at, if that is not the working tree.'),
      isApplied: z
        .boolean()
        .optional()
        .describe('Of a diff: whether the working tree already has it.'),
    }),
    commits: z
      .array(z.object({ id: z.string(), subject: z.string() }))
      .describe('Those of the change, newest first.'),
    changedFiles: paths,
    changes: z.array(
      z.object({
        path: z.string(),
        status: z.enum(STATUSES),
        from: z.string().optional(),
        linesAdded: z.int(),
        linesRemoved: z.int(),
        changesTopLevel: z.boolean(),
        isCosmetic: z.boolean(),
      }),
    ),
    changedSymbols: z.array(
      z.object({
        ...named,
        kind: z.enum(NODE_KINDS),
        line: z.int().optional(),
        status: z.enum(STATUSES),
        from: z.string().optional().describe('Its former id, if that differs.'),
        signature: z.string().optional(),
        formerSignature: z.string().optional().describe('If that differs.'),
        isPublic: z.boolean(),
      }),
    ),
    impactedFiles: z
      .array(impacted.extend({ symbols: z.array(z.string()) }))
      .describe('Other than the changed ones, and tests.'),
    impactedTests: z.array(
      impacted.extend({
        cases: z.array(z.string()).describe('Empty if it is reached as a whole.'),
      }),
    ),
    testFiles: z.int().describe('How many the repository has.'),
    widened: z
      .array(z.object({ folder: z.string(), path: z.string(), cause: z.string() }))
      .describe('Where the graph cannot see, so that all of a folder counts.'),
    impactedPackages: z.array(
      z.object({ ...named, changedFiles: z.int(), impactedFiles: z.int() }),
    ),
    impactedRoutes: z.array(z.object({ ...named, line: z.int().optional() })),
    impactedDocs: z.array(
      z.object({ path: z.string(), names: z.array(z.string()), isChanged: z.boolean() }),
    ),
    impactedDecisions: z.array(
      z.object({ path: z.string(), names: z.array(z.string()), isChanged: z.boolean() }),
    ),
    communities: z.array(
      z.object({ id: z.string(), name: z.string(), changedFiles: z.int(), impactedFiles: z.int() }),
    ),
    processes: z
      .array(z.object({ ...named, kind: z.string() }))
      .describe('The entry points whose flows pass through the change.'),
    owners: z.array(z.object({ owner: z.string(), changedFiles: paths, impactedFiles: z.int() })),
    usuallyChanged: z
      .array(z.object({ path: z.string(), with: z.string(), together: z.int(), of: z.int() }))
      .describe('Files that mostly change with a changed one, and have not.'),
    recommendedCommands: z.array(
      z.object({
        command: z.string(),
        kind: z.enum(['quick', 'tests']),
        runner: z.string(),
        reason: z.string(),
        files: z.int(),
      }),
    ),
    unrunnableTests: paths.describe('Those for which no runner is known.'),
    risk: z.enum(RISKS),
    riskCauses: z.array(z.object({ risk: z.enum(RISKS), text: z.string() })),
    suggestedSplit: z
      .array(z.object({ name: z.string(), files: paths }))
      .describe('Parts of a large change that do not touch.'),
  });
});

export type Report = z.infer<typeof reportSchema>;
