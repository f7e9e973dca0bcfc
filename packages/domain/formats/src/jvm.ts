/* What finding a file's Maven module or Gradle project needs. It does not load zod. */

export { buildFolderOf, SCRIPT_NAMES, SETTINGS_NAMES } from './ecosystems/gradle/builds.ts';
export { parseScript } from './ecosystems/gradle/script.ts';
export { toSettings } from './ecosystems/gradle/settings.ts';
export { wrapperOf } from './ecosystems/jvm/wrapper.ts';
export { readPom } from './ecosystems/maven/pom.ts';
