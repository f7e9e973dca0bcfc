export { callersOf, type IncomingCall, unresolvedCallsOf } from './callers.ts';
export { familyOf, overriddenBy, overridersOf } from './inheritance.ts';
export { type Neighbourhood, neighbourhoodOf } from './neighbourhood.ts';
export { productFirst } from './order.ts';
export { reachableFrom } from './reachable.ts';
export {
  filesNamed,
  findNodes,
  type Locate,
  ownNamesIn,
  partsOf,
  qualifiedNameOf,
} from './targets.ts';
