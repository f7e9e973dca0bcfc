import type { ToolCall } from './messages.ts';
import type { Role } from './roles.ts';

export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema of an object. */
  readonly input: Readonly<Record<string, unknown>>;
}

export interface Diagnostic {
  readonly severity: 'error' | 'warning' | 'info' | 'hint';
  readonly tool: string;
  readonly code?: string;
  readonly message: string;
  readonly path?: string;
  readonly line?: number;
  /** The same for the same fault, wherever it has moved to. */
  readonly signature: string;
}

export interface ToolOutcome {
  /** What the model is told. */
  readonly content: string;
  readonly isError: boolean;
  /** `artifact://…`, if the output was too long to give whole. */
  readonly artifact?: string;
  /** The hash of each file as it was read or written, from which a resumed agent knows what it has seen. */
  readonly seen?: Readonly<Record<string, string>>;
  readonly changedFiles?: readonly string[];
  readonly command?: {
    readonly line: string;
    readonly exitCode: number | null;
    readonly diagnostics: readonly Diagnostic[];
  };
}

export type GrantScope = 'once' | 'task' | 'session' | 'project' | 'global';

export interface PermissionRequest {
  /** The command or the path, as it would be used. */
  readonly subject: string;
  readonly reason: string;
  /** What a grant would cover, in words. */
  readonly covers: string;
  /** Those that may be chosen. Only `once` for what is never remembered. */
  readonly scopes: readonly GrantScope[];
}

export interface Grant {
  readonly scope: Exclude<GrantScope, 'once'>;
  readonly rule: string;
  readonly taskId?: string;
}

/** What a toolbox needs of its session. */
export interface ToolHost {
  /** `denied` at once where nobody can be asked. */
  ask(request: PermissionRequest, signal: AbortSignal): Promise<GrantScope | 'denied'>;
  /** Those of the scopes `task` and `session`. Wider ones are kept with the user's settings. */
  grants(): readonly Grant[];
  remember(grant: Grant): void;
  /** Returns its `artifact://` address. */
  saveArtifact(name: string, text: string): string;
  readArtifact(address: string): string | undefined;
}

export interface ToolScope {
  readonly role: Role;
  /** A task's worktree, or the user's own tree. */
  readonly root: string;
  readonly taskId?: string;
  /** `seen` of the agent's earlier outcomes. */
  readonly seen?: Readonly<Record<string, string>>;
}

/** The only way from a model's words to an effect. */
export interface Toolbox {
  /** Those that the role may use. */
  readonly specs: readonly ToolSpec[];
  /**
   * Bad input, a denial and a failure are outcomes, not errors. `onEffect` is called once a call that may
   * change something is permitted, and before it starts, so that this can be recorded.
   */
  call(
    call: ToolCall,
    options: {
      readonly signal: AbortSignal;
      readonly onEffect?: () => void;
      readonly onOutput?: (text: string) => void;
    },
  ): Promise<ToolOutcome>;
}

export type OpenToolbox = (scope: ToolScope, host: ToolHost) => Promise<Toolbox>;

export interface ToolReply {
  readonly content: string;
  readonly isError: boolean;
}

/** The tools of an MCP server. A call's input is checked against its tool's schema. */
export interface ToolSource {
  tools(signal: AbortSignal): Promise<readonly (ToolSpec & { readonly isReadOnly: boolean })[]>;
  call(
    name: string,
    input: Readonly<Record<string, unknown>>,
    signal: AbortSignal,
  ): Promise<ToolReply>;
}
