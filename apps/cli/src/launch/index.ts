import { chunkLoader } from './chunks.ts';
import { tuneEngine } from './tune-engine.ts';

tuneEngine();

const { main } = chunkLoader(import.meta.dirname)('./main.cjs') as typeof import('../main.ts');
main((url) => import(url));
