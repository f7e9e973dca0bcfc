export const MUTATING = ['merge', 'close-stale', 'rebase', 'dispatch'] as const;
export const ON_GITHUB = ['report', ...MUTATING] as const;
export const COMMANDS = [...ON_GITHUB, 'summarize'] as const;

export type CommandName = (typeof COMMANDS)[number];
