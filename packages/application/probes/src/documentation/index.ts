import { unique } from '@codegenie/contracts';
import {
  agentFiles,
  decisionFiles,
  docsFiles,
  findAgentFiles,
  findDocsFolders,
  findGuides,
  guideFiles,
  readDecisions,
  readmeFiles,
  readReadme,
  withoutEmpty,
} from '@codegenie/formats';
import * as z from 'zod';
import { sourceProbe } from '../source-probe.ts';

const text = z.string();
const optionalText = text.optional();

const schema = z.object({
  readme: z.object({ source: text, title: optionalText, summary: optionalText }).optional(),
  /** Contributing, architecture, changelog, license, security and code-of-conduct files. */
  guides: z.array(z.object({ kind: text, source: text })).optional(),
  folders: z
    .array(
      z.object({ path: text, pages: z.number(), generator: optionalText, config: optionalText }),
    )
    .optional(),
  decisions: z
    .array(z.object({ title: optionalText, status: optionalText, source: text }))
    .optional(),
  agentFiles: z.array(z.object({ kind: text, source: text, linksTo: optionalText })).optional(),
});

export type DocumentationFacts = z.infer<typeof schema>;

export const documentation = sourceProbe<DocumentationFacts>({
  name: 'documentation',
  version: '1',
  layer: 'knowledge',
  tasks: ['docs'],
  declaredInputs: unique([readmeFiles, guideFiles, docsFiles, decisionFiles, agentFiles].flat()),
  schema,
  read: async (source) => ({
    schemaSlice: withoutEmpty({
      readme: await readReadme(source),
      guides: findGuides(source),
      folders: findDocsFolders(source),
      decisions: await readDecisions(source),
      agentFiles: findAgentFiles(source),
    }),
  }),
});
