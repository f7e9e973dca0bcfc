import type { AgentRuntime } from '@codegenie/contracts';
import { placeOf } from './place.ts';
import { loadWiring } from './wiring/load.ts';

export { checks } from './doctor.ts';
export { run } from './run.ts';

export const sessions: AgentRuntime['sessions'] = async (where) =>
  (await loadWiring()).listSessions(placeOf(where));
