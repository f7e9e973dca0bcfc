import { counted, groupBy, unique } from '@codegenie/contracts';
import { folderOf, isAside, nameOf, type Tool } from '@codegenie/formats';
import type { RepoContext } from '@codegenie/gather';
import type { WorkspaceFacts } from '../workspaces/index.ts';
import type { Row } from './row.ts';
import { sectionOf } from './section-of.ts';

/** What the repository is made of. */
export const structureRows: readonly ((context: RepoContext) => Row)[] = [
  (context) => {
    const { facts, omitted } = sectionOf(context, 'language_detection');
    const items = (facts?.languages ?? []).map(
      ({ name, percent }) => `${name} ${percent < 1 ? '<1' : Math.round(percent)}%`,
    );
    return { label: 'Languages', items, more: omitted?.['facts.languages'] };
  },

  (context) => {
    const { facts, omitted } = sectionOf(context, 'workspaces');
    const all = facts?.packages ?? [];
    const count = all.length + (omitted?.['facts.packages'] ?? 0);
    const items = all.flatMap((pkg) => (count > 1 ? shortNameOf(pkg) : pkg.name) ?? []);
    const tools = unique(
      (facts?.workspaces ?? []).filter((w) => !isAside(w.source)).map((w) => w.tool),
    );
    const kind = tools.length > 0 ? ` (${tools.join(' and ')} workspace)` : '';
    if (count <= 1) return { label: 'Packages', items };
    return {
      label: 'Packages',
      lead: `${count}${kind}`,
      items: unique(items),
      more: count - unique(items).length,
    };
  },

  (context) => ({ label: 'Tools', items: toolLabels(sectionOf(context, 'build').facts?.tools) }),

  (context) => ({
    label: 'Runtimes',
    items: toolLabels(sectionOf(context, 'build').facts?.runtimes),
  }),

  (context) => {
    const { facts, omitted } = sectionOf(context, 'frameworks');
    const items = (facts?.frameworks ?? []).map(({ name, dev }) => (dev ? `${name} (dev)` : name));
    return { label: 'Frameworks', items, more: omitted?.['facts.frameworks'] };
  },

  (context) => {
    const { facts, omitted } = sectionOf(context, 'entry_points');
    const all = facts?.entryPoints ?? [];
    const own = all.filter(({ place }) => !place);
    const items = own.map(({ kind, name, target }) =>
      kind === 'bin' && name ? `${name} (${target})` : target,
    );
    const more = all.length - own.length + (omitted?.['facts.entryPoints'] ?? 0);
    return { label: 'Entry points', items: unique(items), more };
  },

  (context) => {
    const { facts, omitted } = sectionOf(context, 'dependencies');
    const items = (facts?.sources ?? []).map(({ source, packages, direct, unpinned }) => {
      const pinning = unpinned === packages ? ', not pinned' : '';
      return `${counted(packages, 'in', 'in')} ${source} (${direct} direct${pinning})`;
    });
    const lead = facts && facts.sources.length > 2 ? counted(facts.total, 'package') : undefined;
    return { label: 'Dependencies', lead, items, more: omitted?.['facts.sources'] };
  },

  (context) => {
    const { facts, omitted } = sectionOf(context, 'tests');
    const runners = facts?.runners.map(({ name }) => name).join(', ');
    const lead = facts?.files
      ? counted(facts.files, 'file') + (runners && ` (${runners})`)
      : runners;
    const folders = (facts?.folders ?? []).map(({ path }) =>
      path === '.' ? 'beside the code' : path,
    );
    return { label: 'Tests', lead, items: folders, more: omitted?.['facts.folders'] };
  },
];

/** Go and Maven names begin with a long part that a repository's packages share. */
function shortNameOf({
  name,
  ecosystem,
  source,
}: WorkspaceFacts['packages'][number]): string | undefined {
  if (!name) return source.includes('/') ? folderOf(source) : undefined;
  if (ecosystem === 'golang') return nameOf(name.replace(/\/v\d+$/, ''));
  return ecosystem === 'maven' ? name.replace(/^[^:]+:/, '') : name;
}

/** Each tool once, with the version that its most central file gives. */
function toolLabels(tools: readonly Tool[] = []): string[] {
  const own = tools.filter(({ source }) => !isAside(source));
  return [...groupBy(own, ({ name }) => name).values()].map(([{ name, version }]) =>
    version ? `${name} ${version}` : name,
  );
}
