import { oneLine } from '@codegenie/formats/markdown-text';
import { redactFile } from '@codegenie/sanitizer';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { FileChange } from './plan.ts';

/** A unified diff that is safe to print, since these files hold other servers' tokens. */
export function diffOf({ path, before, after }: FileChange): string {
  const nameOf = (text: string | undefined): string => (text === undefined ? '/dev/null' : path);
  const shown = (text = ''): string =>
    redactFile(text.replaceAll('\r\n', '\n'), path)
      .split('\n')
      .map((line) => oneLine(line.replaceAll('\t', '  ')))
      .join('\n');
  return createTwoFilesPatch(
    nameOf(before),
    nameOf(after),
    shown(before),
    shown(after),
    undefined,
    undefined,
    {
      context: 2,
      headerOptions: FILE_HEADERS_ONLY,
    },
  );
}
