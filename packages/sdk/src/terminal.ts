/* What the CLI shares with the agent, which it loads. It is not part of the published package. */

export type { AgentRuntime, DoctorCheck, RunRequest, SessionListing } from '@codegenie/contracts';
export { attemptCheck, CodegenieError, countIn } from '@codegenie/contracts';
export * from '@codegenie/contracts/terminal';
