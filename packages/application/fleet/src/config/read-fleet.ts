import { CodegenieError, didYouMean } from '@codegenie/contracts';
import { whyNotSkippable, whyUnknown } from '../invariants/registry.ts';
import type { FleetPorts } from '../ports.ts';
import type { Fleet, Roots } from './fleet.ts';
import { policyOf } from './policy.ts';
import { type Listed, parseReposList } from './repos-list.ts';
import { type Settings, settingsShapeOf } from './settings.ts';
import { isSameSlug } from './slugs.ts';

/** Reads `repos.txt`, and `fleet.yaml` if there is one. */
export async function readFleet(roots: Roots, ports: FleetPorts): Promise<Fleet> {
  const configRoot = ports.resolvePath(roots.configRoot ?? ports.defaults.configRoot);
  const inConfig = (path: string): string => ports.resolvePath(path, configRoot);
  const settings = await readSettings(inConfig('fleet.yaml'), ports);
  const { host: named = ports.defaults.host, api_url: apiUrl } = settings.github;
  // The adapter knows which host a URL belongs to. Opening it sends nothing.
  const host = apiUrl ? (await ports.openGitHub({ host: named, apiUrl })).host : named;
  const codeRoot = ports.resolvePath(
    roots.codeRoot ?? inConfig(settings.code_root ?? ports.defaults.codeRoot),
  );

  const file = inConfig('repos.txt');
  const text = ports.readUserText(file, { hasComments: true });
  const listed = await parseReposList(text ?? '', { file, configRoot, host, ports });
  if (listed.length === 0) {
    const problem = text === undefined ? 'does not exist' : 'names no repository';
    throw new CodegenieError(
      'invalid_config',
      `${file} ${problem}. Write one owner/name on each line of it, or give --config-root.`,
    );
  }
  requireListed(Object.keys(settings.repos), listed, inConfig('fleet.yaml'));

  const { retain_runs: _, ...defaults } = settings.defaults;
  const repositories = listed.map(({ slug, path: listedPath }) => {
    const [, { path = listedPath, ...own } = {}] =
      Object.entries(settings.repos).find(([key]) => isSameSlug(key, slug)) ?? [];
    return {
      slug,
      path: path ? inConfig(path) : ports.resolvePath(`./${slug.split('/')[1]}`, codeRoot),
      policy: policyOf(defaults, own),
    };
  });
  return { configRoot, codeRoot, host, settings, policy: policyOf(defaults), repositories };
}

function readSettings(file: string, ports: FleetPorts): Promise<Settings> {
  const text = ports.readUserText(file, { hasComments: true });
  const misnamed = file.replace(/yaml$/, 'yml');
  if (text === undefined && ports.readText(misnamed) !== undefined)
    throw new CodegenieError('invalid_config', `${misnamed} is not read. Rename it to fleet.yaml.`);
  return ports.parseSettings(file, text ?? '', settingsShapeOf({ whyUnknown, whyNotSkippable }));
}

/** A slip in a name would leave that repository under the default policy, unnoticed. */
function requireListed(keys: readonly string[], listed: readonly Listed[], file: string): void {
  const slugs = listed.map(({ slug }) => slug);
  const problems = keys.flatMap((key, at) => {
    if (keys.slice(0, at).some((other) => isSameSlug(other, key)))
      return `${file}: repos: "${key}" is there twice. Join the two.`;
    if (slugs.some((slug) => isSameSlug(slug, key))) return [];
    const advice = didYouMean(key, slugs) || ' Add it there, or remove it here.';
    return `${file}: repos: "${key}" is not in repos.txt.${advice}`;
  });
  if (problems.length > 0) throw new CodegenieError('invalid_config', problems.join('\n'));
}
