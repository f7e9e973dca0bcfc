import type { ProjectFiles, SettingsFile } from '@codegenie/contracts';
import type { ImpactPorts } from '@codegenie/impact';
import type { RetrievalPorts } from '@codegenie/retrieval';

export interface HookPorts extends ImpactPorts, RetrievalPorts {
  /** Undefined if the repository has no such file. It fails if the file does not fit its schema. */
  readonly readSettings: <Value>(file: SettingsFile<Value>) => Promise<Value | undefined>;
  /** The ports of the repository around a folder. If the user has named a root, always these. */
  readonly portsAround: (folder: string) => Promise<HookPorts>;
}

export interface InstallPorts {
  readonly projectFiles: ProjectFiles;
  /** The words with which another program starts this copy of the command. */
  readonly ownCommand: readonly string[];
  /** Undefined if there is nobody to ask. */
  readonly confirm: ((question: string) => Promise<boolean>) | undefined;
}
