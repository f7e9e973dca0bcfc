import { cargo } from './cargo/index.ts';
import type { Ecosystem } from './ecosystem.ts';
import { go } from './go/index.ts';
import { gradle } from './gradle/index.ts';
import { maven } from './maven/index.ts';
import { npm } from './npm/index.ts';
import { python } from './python/index.ts';

export type * from './ecosystem.ts';
export type * from './lock-graph.ts';
export * from './package.ts';

export const ecosystems: readonly Ecosystem[] = [npm, python, cargo, go, maven, gradle];
export { findUnsupported, unsupportedFiles } from './unsupported.ts';
