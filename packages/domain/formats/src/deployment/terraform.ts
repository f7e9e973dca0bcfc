import { unique } from '@codegenie/contracts';
import * as z from 'zod';
import { ownFiles } from '../own-files.ts';
import { folderOf } from '../paths.ts';
import type { DeploymentFormat } from './format.ts';

const FILES = ['**/*.{tf,tf.json,tofu}', '**/terragrunt.hcl'];

/** The folders that hold Terraform or OpenTofu files, which are not read. */
export const terraform: DeploymentFormat<string> = {
  files: FILES,
  schema: z.string(),
  read: async (source) => ({ facts: unique(ownFiles(source, FILES).map(folderOf)) }),
};
