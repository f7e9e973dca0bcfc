import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'tsdown';
import { ROOT, readManifest } from '../workspace.ts';

const PACKAGE_FOLDER = /^.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;
const LINGUIST_NOTICE = join(ROOT, 'packages/domain/formats/scripts/linguist-licence.txt');

/** A bundle must carry the licences of the libraries in it, and of those whose files are `copied`. */
export function thirdPartyNotices(copied: readonly string[] = []): Rolldown.Plugin {
  return {
    name: 'third-party-notices',
    generateBundle(_, files) {
      const folders = Object.values(files)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
        .flatMap((id) => PACKAGE_FOLDER.exec(id.replace('\0', ''))?.[0] ?? []);
      const notices = [
        ...new Set([...folders, ...copied].map(noticeOf).sort()),
        readFileSync(LINGUIST_NOTICE, 'utf8'),
      ];
      const source = `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
      this.emitFile({ type: 'asset', fileName: 'THIRD_PARTY_NOTICES.txt', source });
    },
  };
}

function noticeOf(folder: string): string {
  const { name, version, license } = readManifest(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
