import type { RunWorker } from '@codegenie/agent-model';
import { startConfined } from '@codegenie/exec/worker';
import { createRunWorker, type StartWorker } from '@codegenie/workers';
import { WORKER_SCRIPT } from '../worker-script.ts';

export const startWorker: StartWorker = (onLine) => startConfined(WORKER_SCRIPT, onLine);

export const runWorker: RunWorker = createRunWorker({ start: startWorker });
