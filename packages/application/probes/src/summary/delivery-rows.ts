import { counted, unique } from '@codegenie/contracts';
import { nameOf } from '@codegenie/formats';
import type { RepoContext } from '@codegenie/gather';
import type { Row } from './row.ts';
import { sectionOf } from './section-of.ts';

/** How the repository is checked and shipped. */
export const deliveryRows: readonly ((context: RepoContext) => Row)[] = [
  (context) => {
    const { facts, omitted } = sectionOf(context, 'ci');
    const pipelines = facts?.pipelines ?? [];
    return {
      label: 'CI',
      lead: unique(pipelines.map(({ provider }) => provider)).join(', '),
      items: pipelines.map(({ source }) => nameOf(source)),
      more: omitted?.['facts.pipelines'],
    };
  },

  (context) => {
    const { facts = {}, omitted = {} } = sectionOf(context, 'deployment');
    const tally = (list: keyof typeof facts, noun: string): string[] => {
      const count = (facts[list]?.length ?? 0) + (omitted[`facts.${list}`] ?? 0);
      return count > 0 ? [counted(count, noun)] : [];
    };
    const [only, second] = facts.dockerfiles ?? [];
    const isAlone = only && !second && !only.source.includes('/') && !omitted['facts.dockerfiles'];
    const items = [
      ...(isAlone ? [`${only.source} (${only.baseImage})`] : tally('dockerfiles', 'Dockerfile')),
      ...tally('compose', 'Compose file'),
      ...tally('kubernetes', 'Kubernetes folder'),
      ...tally('helm', 'Helm chart'),
      ...tally('kustomize', 'kustomization'),
      ...tally('terraform', 'Terraform folder'),
      ...unique((facts.platforms ?? []).map(({ name }) => name)),
    ];
    return { label: 'Deployment', items };
  },
];
