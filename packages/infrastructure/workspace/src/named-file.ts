import { createReadStream } from 'node:fs';
import { CodegenieError, systemCodeOf } from '@codegenie/contracts';
import { decode, unreadable } from './read-file.ts';

/** Below the longest string that Node can make. */
const MAX_MEGABYTES = 500;

/** A file that the user has named, which may be a pipe or lie outside the repository. `-` is `stdin`. */
export async function readNamedFile(
  path: string,
  stdin: (() => AsyncIterable<Uint8Array | string> | Iterable<string>) | undefined,
): Promise<string> {
  if (path === '') throw new CodegenieError('invalid_input', 'The name of the file is empty.');
  const source = path === '-' ? stdin?.() : createReadStream(path);
  if (!source)
    throw new CodegenieError('invalid_input', 'There is no standard input to read. Name a file.');
  const parts: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const part of source) {
      parts.push(Buffer.from(part));
      size += part.length;
      if (size > MAX_MEGABYTES * 2 ** 20) break;
    }
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT')
      throw new CodegenieError('not_found', `The file ${path} does not exist.`);
    if (systemCodeOf(error) === 'EISDIR')
      throw new CodegenieError('unreadable_file', `${path} is a folder. Name a file.`);
    throw unreadable(path, `cannot be read (${systemCodeOf(error)})`);
  }
  if (size > MAX_MEGABYTES * 2 ** 20)
    throw unreadable(path, `larger than the limit of ${MAX_MEGABYTES} MB`);
  return decode(Buffer.concat(parts));
}
