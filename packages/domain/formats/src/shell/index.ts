export { actionsOf } from './actions.ts';
export { invocationsOf, isAssignment } from './words.ts';
