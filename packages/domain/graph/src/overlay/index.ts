export { type Answer, type Overlaid, overlay } from './apply.ts';
export { involvementIn } from './involvement.ts';
export { type OpenCall, openCallsIn } from './open-calls.ts';
export { isOutward, verdictsOn } from './verdict.ts';
