export { HOWS, type How, type Reached, type Seed } from './model.ts';
export { codeNaming } from './naming.ts';
export { type Reach, reachOf } from './reach.ts';
export { usesOf } from './users.ts';
