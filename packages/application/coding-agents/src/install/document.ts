import { CodegenieError } from '@codegenie/contracts';

export type Path = readonly (string | number)[];

/** A user's configuration file. An edit changes only its own part of the text. */
export interface Document {
  readonly text: string;
  /** Undefined if there is nothing at the path. */
  get(path: Path): unknown;
  /** Gives the object at the path these fields, and keeps its others. */
  merge(path: readonly string[], fields: Readonly<Record<string, unknown>>): void;
  /** Also removes what held nothing else. */
  remove(path: Path): void;
}

export function valueAt(value: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return value;
  const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
  return isThere ? valueAt((value as Record<string, unknown>)[step], rest) : undefined;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function lineBreakOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

export function spliced(text: string, start: number, end: number, inserted = ''): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** `where` is the file, with a line if one is known. */
export function refusal(where: string, cause: string): CodegenieError {
  return new CodegenieError('invalid_config', `${where}: ${cause}. Nothing is changed.`);
}
