import { serveParent } from '@codegenie/exec';
import type { WasmFile } from '../shipped.ts';
import { answersFrom } from './companion.ts';
import { openTreeSource } from './tree-source.ts';

void openTreeSource(process.argv[2] as WasmFile)
  .then(answersFrom)
  .then(serveParent);
