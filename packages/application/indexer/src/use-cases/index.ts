export { graphBuild } from './build.ts';
