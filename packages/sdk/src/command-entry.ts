import type { Method } from './use-cases.ts';

export interface Parameter {
  /** The field of the use case's input. */
  readonly name: string;
  /** How a command line spells it: `<name>`, `--task <task>` or `--no-cache`. */
  readonly syntax: string;
  readonly description: string;
  readonly choices?: readonly string[];
  readonly isNumber?: boolean;
  /** It is one text, which may be typed as several words. */
  readonly joinsWords?: boolean;
}

export interface CommandEntry {
  readonly method: Method;
  readonly command: string;
  readonly summary: string;
  /** Whether its text comes piece by piece, through `stream`. */
  readonly streams: boolean;
  readonly arguments: readonly Parameter[];
  readonly options: readonly Parameter[];
}
