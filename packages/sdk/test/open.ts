import { cleanEnv } from '../../../test/support/repository.ts';
import { createCodegenie, defineProbe, z } from '../src/index.ts';

/** The SDK over a test's folder, with the events that it emits. */
export async function open(folder, options = {}) {
  const events = [];
  const onEvent = (event) => events.push(event);
  const repo = await createCodegenie({ root: folder.root, env: cleanEnv(), onEvent, ...options });
  return {
    ...repo,
    events,
    /** Gathers, and says which of the lifecycle events ended the probe's part in it. */
    async outcomeOf(name, input) {
      await repo.gather(input);
      return events.findLast(({ probe }) => probe === name).event;
    },
  };
}

/** A probe that reports whatever `find` returns. */
export function probeOf(name, find, more = {}) {
  return defineProbe({
    name,
    version: '1',
    declaredInputs: ['*.txt'],
    schema: z.any(),
    run: async (snapshot, context) => ({ schemaSlice: await find(snapshot, context) }),
    ...more,
  });
}

export const notes = probeOf('notes', (snapshot) => snapshot.readText('notes.txt'));
export const listing = probeOf('listing', ({ files }) => files, { declaredInputs: ['**'] });
