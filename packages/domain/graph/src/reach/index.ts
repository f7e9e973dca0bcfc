export { unresolvedIn } from '../view/unresolved.ts';
export { callReachOf } from './call-reach.ts';
export { HOWS, type How, IMPLICIT, type Reached, type Seed } from './model.ts';
export { codeNaming, moduleNamesOf, namersOf } from './naming.ts';
export { reachOf } from './reach.ts';
export { type Spread, spreadOf } from './spread.ts';
