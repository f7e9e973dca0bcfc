export { callersOf, type IncomingCall, unresolvedCallsOf } from './callers.ts';
export { cheapestWay } from './cheapest-way.ts';
export { stronglyConnected } from './components.ts';
export {
  type Cycle,
  callCycles,
  cyclesOf,
  importCycles,
  type Link,
  packageCycles,
} from './cycles.ts';
export { FLOW_STOPS, type FlowStep, flowOf } from './flow.ts';
export {
  classesBuiltBy,
  constructorOf,
  familyOf,
  overriddenBy,
  overridersOf,
} from './inheritance.ts';
export { type Neighbourhood, neighbourhoodOf } from './neighbourhood.ts';
export { productFirst } from './order.ts';
export { pathBetween } from './path.ts';
export { reachableFrom } from './reachable.ts';
export { STEP_KINDS, type Step, stepsFrom } from './steps.ts';
export {
  filesNamed,
  findNodes,
  isPartOf,
  type Locate,
  ownNamesIn,
  partsOf,
  qualifiedNameOf,
} from './targets.ts';
