import { isCodegenieError } from '@codegenie/contracts';
import type { GraphPorts } from '../ports.ts';
import { contentOf, writeChecked } from './checked-file.ts';

/*
 * Answers that take the whole graph to work out. Each kind has a folder, in which a file is named by a serial
 * number, which tells the latest, and then by its key.
 */

const SERIAL_DIGITS = 10;
/** A judgment: the working tree, the last commit, a merge base, and a few to spare. */
const KEPT = 6;

type Ports = Pick<GraphPorts, 'graphStore' | 'hasher'>;

/** The key must stand for all that the answer depends on. Without one, nothing is kept. */
export async function keptAnswer<Answer>(
  kind: string,
  key: string | undefined,
  ports: Ports,
  find: () => Answer | Promise<Answer>,
): Promise<Answer> {
  if (key === undefined) return find();
  const [folder, end] = [`answers/${kind}`, `-${key}.v1.bin`];
  const kept = read<Answer>(folder, end, ports);
  if (kept !== undefined) return kept;
  const found = await find();
  write(folder, end, found, ports);
  return found;
}

/** Undefined if there is none, or if it is damaged. */
function read<Answer>(
  folder: string,
  end: string,
  { graphStore, hasher }: Ports,
): Answer | undefined {
  try {
    const path = graphStore.list(folder).findLast((each) => each.endsWith(end));
    const file = path === undefined ? undefined : graphStore.readBytes(path);
    const content = file && contentOf(file, hasher);
    return content && JSON.parse(new TextDecoder().decode(content));
  } catch (error) {
    if (error instanceof SyntaxError || isCodegenieError(error, 'unreadable_file'))
      return undefined;
    throw error;
  }
}

/** What cannot be stored is worked out again the next time. */
function write(folder: string, end: string, answer: unknown, { graphStore, hasher }: Ports): void {
  try {
    const earlier = graphStore.list(folder);
    const latest = Number.parseInt(earlier.at(-1)?.slice(folder.length + 1) ?? '', 10) || 0;
    const path = `${folder}/${String(latest + 1).padStart(SERIAL_DIGITS, '0')}${end}`;
    writeChecked(graphStore, hasher, path, Buffer.from(JSON.stringify(answer)));
    for (const old of earlier.slice(0, 1 - KEPT)) graphStore.remove(old);
  } catch (error) {
    if (!isCodegenieError(error, 'write_failed', 'unreadable_file')) throw error;
  }
}
