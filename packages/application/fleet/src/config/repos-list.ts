import { CodegenieError, counted, cutTo, type Slug, uniqueBy } from '@codegenie/contracts';
import { redactSecrets } from '@codegenie/sanitizer';
import type { FleetPorts } from '../ports.ts';
import { hostOfRemote, isSlug, slugOfRemote } from './slugs.ts';

export interface Listed {
  readonly slug: Slug;
  /** Of the clone, if the line gave that. */
  readonly path?: string;
}

interface Needs {
  readonly file: string;
  readonly configRoot: string;
  readonly host: string;
  readonly ports: FleetPorts;
}

/* Judgments: the wrong file altogether must not fill a terminal, or cron's mail. */
const TOLD_PROBLEMS = 10;
const QUOTED_LENGTH = 200;

const PATH = /^(?:[~/]|\.\.?[/\\]|[a-z]:[/\\])/i;
/** Not the address of a page below a repository, whose last two names are something else. */
const URL_OF_REPOSITORY = /^(?:\w+:\/\/[^/\s]+\/|[^/\s]+:)[^/\s]+\/[^/\s]+\/?$/;

/** Each line of `repos.txt` is `owner/name`, a URL or the path of a clone. */
export async function parseReposList(text: string, needs: Needs): Promise<Listed[]> {
  const listed: Listed[] = [];
  const problems: string[] = [];
  for (const [at, whole] of text.split('\n').entries()) {
    const line = whole.replace(/(^|\s)#.*/, '').trim();
    if (line === '') continue;
    const entry = await entryOf(line, needs);
    if (typeof entry !== 'string') listed.push(entry);
    else {
      const quoted = cutTo(redactSecrets(line), QUOTED_LENGTH);
      problems.push(`${needs.file}:${at + 1}: "${quoted}" ${entry}`);
    }
  }
  const untold = problems.splice(TOLD_PROBLEMS);
  if (untold.length > 0) problems.push(`And ${counted(untold.length, 'more line')}.`);
  if (problems.length > 0) throw new CodegenieError('invalid_config', problems.join('\n'));
  return uniqueBy(listed, ({ slug }) => slug.toLowerCase());
}

/** Or what is wrong with the line. */
async function entryOf(line: string, { configRoot, host, ports }: Needs): Promise<Listed | string> {
  if (PATH.test(line)) {
    const path = ports.resolvePath(line, configRoot);
    const origin = (await ports.clones.inspect(path))?.remotes.find(
      ({ name }) => name === 'origin',
    );
    const slug = origin && slugOfRemote(origin.url);
    if (!slug) return 'is no clone whose origin names a repository. Give owner/name.';
    return foreignHostOf(origin.url, host) ?? { slug, path };
  }
  const isUrl = URL_OF_REPOSITORY.test(line);
  const slug = isUrl || isSlug(line.replace(/\/$/, '')) ? slugOfRemote(line) : undefined;
  if (!slug) return 'is not owner/name, the URL of a repository, or the path of a clone.';
  return foreignHostOf(line, host) ?? { slug };
}

/** Its namesake on the fleet's host would be someone else's repository. */
function foreignHostOf(url: string, host: string): string | undefined {
  const other = hostOfRemote(url);
  return other && other !== host.toLowerCase().replace(/:\d+$/, '')
    ? `is on ${other}, and the fleet on ${host}. Set github.host, or give owner/name if they are the same.`
    : undefined;
}
