import type {
  AgentCommand,
  AgentRun,
  AgentTask,
  Clones,
  Config,
  Emit,
  GitHub,
  SettingsShape,
  Store,
  Worktrees,
} from '@codegenie/contracts';
import type { GatherPorts } from '@codegenie/gather';
import type { ImpactPorts } from '@codegenie/impact';
import type { RetrievalPorts } from '@codegenie/retrieval';

export type RepositoryPorts = GatherPorts & ImpactPorts & RetrievalPorts;

export interface FleetPorts {
  readonly version: string;
  readonly emit: Emit;
  now(): Date;
  /** What holds where no flag or setting says otherwise. The folders are absolute. */
  readonly defaults: {
    readonly configRoot: string;
    readonly codeRoot: string;
    readonly host: string;
  };
  /** Makes a path absolute, from `folder` or else the current one. `~` is the user's home. */
  resolvePath(path: string, folder?: string): string;
  /** Undefined if there is no such file. */
  readText(path: string): string | undefined;
  /** The same with LF endings, of a file that is obeyed. A broken link or a wrong encoding is an error. */
  readUserText(path: string, options?: { readonly hasComments: boolean }): string | undefined;
  /** Fails with an error that names each wrong line. */
  parseSettings<Value>(path: string, text: string, shape: SettingsShape<Value>): Promise<Value>;
  readonly stateFolder: string;
  /** Of `stateFolder`. */
  readonly store: Store;
  readonly clones: Clones;
  openGitHub(where: {
    readonly host: string;
    readonly apiUrl: string | undefined;
  }): Promise<GitHub>;
  openWorktrees(root: string): Promise<Worktrees>;
  /**
   * For asking about the code in a folder. With `stateAt`, a folder of `store`, nothing is written into it.
   * With `config`, its own settings are not read.
   */
  portsAt(
    root: string,
    options?: { readonly stateAt?: string; readonly config?: Config },
  ): Promise<RepositoryPorts>;
  /** The token for `host` is withheld from it. */
  runAgent(agent: AgentCommand, task: AgentTask, host: string): Promise<AgentRun>;
  freeMemoryBytes(): number;
}

/** The fleet's adapters load only for its own commands. */
export interface LoadsFleet {
  loadFleet(): Promise<FleetPorts>;
}
