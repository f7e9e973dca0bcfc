/* What reading packages and commands needs. Unlike the main entry point, it does not load zod. */

export { workflowScripts } from './ci/github-scripts.ts';
export { parseCargoToml } from './ecosystems/cargo/cargo-toml.ts';
export { parseGoMod } from './ecosystems/go/go-mod.ts';
export { parseScript } from './ecosystems/gradle/script.ts';
export { toSettings } from './ecosystems/gradle/settings.ts';
export { type PackageJson, parsePackageJson } from './ecosystems/npm/package-json.ts';
export { isComment, PLACEHOLDER } from './ecosystems/npm/scripts.ts';
export { taskCommand } from './named-task.ts';
export { type Action, actionsOf, type Runner } from './shell/actions.ts';
export { isLiteral } from './shell/words.ts';
export { at, text } from './syntax/fields.ts';
export { FormatError } from './syntax/format-error.ts';
export { parseXml } from './syntax/xml.ts';
export { parseJustfile } from './tasks/just.ts';
export { parseMakefile } from './tasks/make.ts';
export type { Task } from './tasks/runner.ts';
export { parseTaskfile } from './tasks/taskfile.ts';
