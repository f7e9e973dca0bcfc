import { chunkLoader } from './chunks.ts';

chunkLoader(import.meta.dirname)('./extracting.cjs');
