import { CodegenieError, isCodegenieError } from '@codegenie/contracts';
import type { Complaint } from './json.ts';
import type { FindingPorts } from './ports.ts';

/** The text of a file that the user has named. A failure to read it gets the step's own code. */
export async function namedFile(
  path: string,
  { code, advice }: Omit<Complaint, 'subject'>,
  ports: FindingPorts,
): Promise<string> {
  try {
    return await ports.readNamedFile(path);
  } catch (cause) {
    if (!isCodegenieError(cause, 'not_found', 'unreadable_file')) throw cause;
    throw new CodegenieError(code, `${cause.message.replace(/\.?$/, '.')} ${advice}`, { cause });
  }
}
