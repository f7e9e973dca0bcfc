/* What resolving a Rust path needs. Unlike the main entry point, it does not load zod. */

export {
  type CargoDependency,
  PROGRAM_KINDS,
  parseCargoToml,
} from './ecosystems/cargo/cargo-toml.ts';
export { discoverPrograms, libOf, programsOf, type Target } from './ecosystems/cargo/targets.ts';
export { type Member, readMembers } from './ecosystems/cargo/workspace.ts';
