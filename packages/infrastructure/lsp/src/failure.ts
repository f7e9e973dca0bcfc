import { cutTo } from '@codegenie/contracts';
import type { ServerFailure } from '@codegenie/graph/servers';

/** A judgment: two lines of a terminal. */
const MAX_REMARK_LENGTH = 200;

const CAUSE = /^(?:\w*error\b|fatal|panic|thread .* panicked)/i;

/** Ends an inquiry, and becomes its outcome. */
export class Failure extends Error implements ServerFailure {
  override readonly name = 'Failure';
  readonly reason: ServerFailure['reason'];

  constructor(reason: ServerFailure['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** What a server said, on one short line, with paths in place of URIs. */
export function remarkOf(text: string): string {
  const line = text.replaceAll('file:///', '/').replace(/\s+/g, ' ').trim();
  return cutTo(line, MAX_REMARK_LENGTH);
}

/** The line of a server's standard error that most likely says why it ended. */
export function lastWordsIn(stderr: string): string {
  const lines = stderr.split('\n').filter((line) => line.trim());
  return remarkOf(lines.findLast((line) => CAUSE.test(line)) ?? lines.at(-1) ?? '');
}
