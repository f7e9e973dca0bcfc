export { hasProgramPart, isForTests, isVisible, labelOf } from './modules.ts';
export { offeredBy } from './offered.ts';
