import { createRequire } from 'node:module';
import { CodegenieError, isCodegenieError, messageOf } from '@codegenie/contracts';
import { serveRequests } from '@codegenie/exec/script';
import type { Reply, Request, Tasks } from '../protocol.ts';
import type { Ladybug } from './database.ts';
import { tasksOf } from './tasks.ts';

/* The entry of the engine's process. */

let tasks: Tasks | undefined;

serveRequests(async ({ library, task, input }: Request): Promise<Reply> => {
  try {
    tasks ??= tasksOf(load(library));
    return { output: await tasks[task](input as never) };
  } catch (error) {
    return isCodegenieError(error)
      ? { code: error.code, message: error.withoutTip, tip: error.tip }
      : { code: 'engine_failed', message: `The Cypher engine failed: ${messageOf(error)}` };
  }
});

function load(library: string): Ladybug {
  try {
    return createRequire(library)(library);
  } catch (error) {
    throw new CodegenieError(
      'engine_missing',
      `The package @ladybugdb/core does not load on this system. On Linux it needs glibc and OpenSSL 3.\n${messageOf(error).split('\n')[0]}`,
    );
  }
}
