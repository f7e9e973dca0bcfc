export { hasProgramPart, isForTests, labelOf } from './modules.ts';
export { offeredBy } from './offered.ts';
