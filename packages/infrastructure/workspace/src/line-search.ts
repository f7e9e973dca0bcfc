import { join } from 'node:path';
import {
  CodegenieError,
  compareText,
  type LineMatch,
  type LineSearch,
  messageOf,
  type ProcessResult,
} from '@codegenie/contracts';
import { openScratch } from '@codegenie/store/scratch';
import { type GitNeeds, git } from './git.ts';
import { decode, readBytes, unreadable } from './read-file.ts';
import { isRepository } from './root.ts';

/** A judgment: far more matches than anyone reads. */
const MAX_MATCH_BYTES = 16 * 2 ** 20;

/** To git, a file in UTF-16 is binary. This has it named among the binary files that match. */
const UTF_16_MARK = String.raw`\A(?:\xff\xfe|\xfe\xff)`;
const MARKS = ['fffe', 'feff'];

const FOUND = /Binary file ([^\0]+?) matches\n|([^\0]+)\0(\d+)\0\uFEFF?([^\n]*?)\r?\n/gy;

/** In a process of git's, since a pattern that runs away here would stop every agent. It follows no link. */
export async function linesMatching(
  folder: string,
  search: LineSearch,
  gitIn: (root: string) => GitNeeds,
): Promise<LineMatch[]> {
  const { lines, binaries } = foundIn(await grepWanted(search, gitIn(folder)));
  const wide = binaries.filter((path) => isUtf16(join(folder, path)));
  if (wide.length === 0) return lines;
  const scratch = openScratch();
  try {
    for (const [at, path] of wide.entries())
      scratch.store.write(String(at), textOf(join(folder, path)));
    for (const each of foundIn(await grep(search, gitIn(scratch.path))).lines)
      lines.push({ ...each, path: wide[Number(each.path)] as string });
    return lines.sort((a, b) => compareText(a.path, b.path));
  } finally {
    scratch.remove();
  }
}

async function grepWanted(search: LineSearch, needs: GitNeeds): Promise<ProcessResult> {
  if (search.file) return grep(search, needs, '--', `:(literal)${search.file}`);
  const result = await grep(search, needs, '--exclude-standard');
  // A folder that is ignored as a whole is searched when it is asked for.
  const isIgnored =
    result.exitCode === 1 &&
    !isRepository(needs.root) &&
    (await git(needs, ['check-ignore', '-q', '.'])).exitCode === 0;
  return isIgnored ? grep(search, needs) : result;
}

function grep(
  { pattern, ignoreCase }: LineSearch,
  needs: GitNeeds,
  ...where: string[]
): Promise<ProcessResult> {
  return git(needs, [
    ...['-c', 'grep.fullName=false', 'grep', '--no-index', '--no-color', '--no-column', '-Pnz'],
    ...(ignoreCase ? ['-i'] : []),
    // So that `$` also fits before a CRLF.
    ...['-e', UTF_16_MARK, '-e', `(*ANYCRLF)${pattern}`, ...where],
  ]);
}

function foundIn(result: ProcessResult): { lines: LineMatch[]; binaries: string[] } {
  if (result.exitCode > 1) {
    const problem = result.stderr.trim().replace(/^fatal: (?:-e option, )?|\(\*ANYCRLF\)/g, '');
    throw new CodegenieError('invalid_input', `The search failed: ${problem}`);
  }
  // A part would give a wrong count, and none at all for a glob that picks the later files.
  if (result.output.length > MAX_MATCH_BYTES) {
    const message = `The matching lines take more than ${MAX_MATCH_BYTES / 2 ** 20} MB. Narrow the pattern or the path.`;
    throw new CodegenieError('invalid_input', message);
  }
  const [lines, binaries]: [LineMatch[], string[]] = [[], []];
  const output = new TextDecoder().decode(result.output);
  for (const [, binary, path = '', line, text = ''] of output.matchAll(FOUND)) {
    if (binary) binaries.push(binary);
    else lines.push({ path, line: Number(line), text });
  }
  return { lines, binaries };
}

/** False for a file that has gone since git saw it. */
function isUtf16(path: string): boolean {
  try {
    return MARKS.includes(Buffer.from(readBytes(path, 2, 2)).toString('hex'));
  } catch {
    return false;
  }
}

function textOf(path: string): string {
  try {
    return decode(readBytes(path, 0));
  } catch (error) {
    throw unreadable(path, messageOf(error));
  }
}
