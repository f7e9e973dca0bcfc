/* What resolving a Go import needs. Unlike the main entry point, it does not load zod. */

export { type GoMod, parseGoMod } from './ecosystems/go/go-mod.ts';
export { parseGoWork } from './ecosystems/go/go-work.ts';
export { replacementIn } from './ecosystems/go/requirements.ts';
export { type GoWorkspace, workspacesByMember } from './ecosystems/go/workspace.ts';
