export { hasProgramPart, isForTests, isVisible, labelOf } from './modules.ts';
export { exportsOf, offeredBy } from './offered.ts';
