import { CONFIG_FILE, messageOf, STATE_FOLDER } from '@codegenie/contracts';
import type { GatherPorts } from './ports.ts';

const BLOCK = [
  '# What codegenie generates and records. Its configuration can be committed.',
  `${STATE_FOLDER}/*`,
  `!${CONFIG_FILE}`,
];

const ALREADY_IGNORED = /^(?:\/|\*\*\/)?\.codegenie(?:\/\*{0,2})?\s*$/m;

/** `ask` is for a first run only, so that someone who said no is not asked again. */
export type GitignoreChoice = 'auto_flag' | 'never_flag' | 'ask' | 'not_first_run';

/** The only change that `gather` makes to the user's own files, and only with consent. */
export async function offerGitignore(
  choice: GitignoreChoice,
  { gitignore, confirm, emit }: Pick<GatherPorts, 'gitignore' | 'confirm' | 'emit'>,
): Promise<void> {
  const skip = (reason: string): void =>
    emit({
      level: reason === 'non_tty' ? 'info' : 'debug',
      event: 'gitignore.append.skipped',
      reason,
    });
  if (choice === 'never_flag' || choice === 'not_first_run') return skip(choice);
  if (choice === 'ask' && !confirm) return skip('non_tty');

  try {
    if (ALREADY_IGNORED.test(gitignore.read() ?? '')) return skip('already_present');
    const question = `Add ${STATE_FOLDER}/ to .gitignore, keeping its config.yaml trackable?`;
    if (choice === 'ask' && !(await confirm?.(question))) return skip('tty_decline');
    gitignore.append(addition(gitignore.read() ?? ''));
    const reason = choice === 'ask' ? 'tty_accept' : choice;
    emit({ level: 'info', event: 'gitignore.append.accepted', reason });
  } catch (error) {
    emit({ level: 'warn', event: 'gitignore.append.failed', message: messageOf(error) });
  }
}

/** The block, on lines of its own and with the file's line endings. */
function addition(existing: string): string {
  const newline = existing.includes('\r\n') ? '\r\n' : '\n';
  const gap = existing === '' ? 0 : existing.endsWith('\n') ? 1 : 2;
  return newline.repeat(gap) + BLOCK.join(newline) + newline;
}
