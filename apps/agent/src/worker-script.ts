import { fileURLToPath } from 'node:url';

/** The bundle of `worker.ts`. This path leads to it both from src and from dist. */
export const WORKER_SCRIPT = fileURLToPath(new URL('../dist/agent-worker.cjs', import.meta.url));
