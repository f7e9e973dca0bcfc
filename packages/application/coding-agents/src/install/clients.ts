export const CLIENT_NAMES = ['claude', 'codex', 'cursor', 'vscode'] as const;
export type ClientName = (typeof CLIENT_NAMES)[number];

type Fields = Readonly<Record<string, unknown>>;

/** Where a client keeps a project's servers and hooks, and in what shape. */
export interface Client {
  readonly server: {
    readonly file: string;
    /** The key under which servers are listed by name. */
    readonly key: string;
    readonly fields?: Fields;
    /** For a client that may start the server in another folder. */
    readonly root?: string;
  };
  readonly hooks: {
    readonly file: string;
    /** What the file must have beside `hooks`. */
    readonly fields?: Fields;
    /** For each of the client's events, the entry that runs a command. */
    readonly entries: (command: string) => Readonly<Record<string, Fields>>;
  };
  /** What the user has yet to do in the client. */
  readonly nextStep: string;
}

/** In seconds. A judgment: enough for the first build of a large graph. */
const timeout = 30;

const handler = (command: string): Fields => ({ type: 'command', command, timeout });

/** Codex takes `Edit` and `Write` as names of its `apply_patch`. */
const inGroups: Client['hooks']['entries'] = (command) => ({
  UserPromptSubmit: { hooks: [handler(command)] },
  PostToolUse: { matcher: 'Edit|Write', hooks: [handler(command)] },
});

export const CLIENTS: Readonly<Record<ClientName, Client>> = {
  // https://code.claude.com/docs/en/mcp and /hooks
  claude: {
    server: { file: '.mcp.json', key: 'mcpServers', fields: { type: 'stdio' } },
    hooks: { file: '.claude/settings.json', entries: inGroups },
    nextStep: 'Start Claude Code in this folder, and approve the server when it asks.',
  },
  // https://developers.openai.com/codex/mcp and /hooks
  codex: {
    server: { file: '.codex/config.toml', key: 'mcp_servers' },
    hooks: { file: '.codex/hooks.json', entries: inGroups },
    nextStep: 'Start Codex in this folder, trust the project, and approve the hooks with /hooks.',
  },
  // https://cursor.com/docs/hooks. Its hook for a prompt cannot add context.
  cursor: {
    server: {
      file: '.cursor/mcp.json',
      key: 'mcpServers',
      fields: { type: 'stdio' },
      root: '${workspaceFolder}',
    },
    hooks: {
      file: '.cursor/hooks.json',
      fields: { version: 1 },
      entries: (command) => ({ postToolUse: { command, matcher: 'Write|Delete', timeout } }),
    },
    nextStep: "Open this folder in Cursor, and turn the server on in Cursor's settings.",
  },
  // https://code.visualstudio.com/docs/agent-customization/hooks. The same holds of its prompts.
  vscode: {
    server: { file: '.vscode/mcp.json', key: 'servers', fields: { type: 'stdio' } },
    hooks: {
      file: '.github/hooks/codegenie.json',
      entries: (command) => ({ PostToolUse: handler(command) }),
    },
    nextStep: 'Open this folder in VS Code, and trust the server when it asks.',
  },
};
