import { isInside } from '@codegenie/formats/paths';
import { type Glance, glanceAt, type Meant, withChange } from '@codegenie/impact/glance';
import type { Outcome } from '../run.ts';
import { isAsked, pathOf, type Scene } from './scene.ts';
import { hasNews, riskLines } from './wording.ts';

/** What any change to the files would affect, or else the change that the goal most likely leads to. */
export async function impactStep(scene: Scene): Promise<Outcome> {
  const { files, goal } = scene.occasion;
  const targets = files.filter(
    (file) => isAsked(scene) || scene.tree.files.includes(pathOf(file, scene)),
  );
  if (files.length > 0 && targets.length === 0) return { summary: [] };
  return outcomeOf(await look(files.length > 0 ? { targets } : { goal }, scene), scene);
}

/** What the uncommitted edits affect: those in the files, if any are given. */
export async function editsStep(scene: Scene): Promise<Outcome> {
  const { occasion, tree } = scene;
  const { files } = occasion;
  if (files.length > 0 && tree.listedBy !== 'git') return impactStep(scene);
  const found = await look({ within: files.map((file) => pathOf(file, scene)) }, scene);
  const edited = found.files.flatMap(({ path, from = path }) => [path, from]);
  const others = files.filter(
    (file) => !edited.some((path) => isInside(pathOf(file, scene), path)),
  );
  if (others.length === 0 || !isAsked(scene)) return outcomeOf(found, scene);

  // The caller says that these have changed, and git does not: they are committed, or misspelled.
  const rest = await impactStep({ ...scene, occasion: { ...occasion, files: others } });
  if (edited.length === 0) return rest;
  const own = outcomeOf(found, scene);
  return { ...own, summary: [...own.summary, ...rest.summary] };
}

export interface Found extends Glance {
  readonly reportId: string | undefined;
}

/** The whole report takes longer, so it is made only for somebody who can ask to see it. */
export function look(meant: Partial<Meant>, scene: Scene): Promise<Found> {
  const { tree, ports, signal } = scene;
  return withChange(
    { targets: [], changed: false, ...meant, tree },
    ports,
    signal,
    async (change) => {
      const isKept = isAsked(scene) && (change.files.length > 0 || !meant.within?.length);
      const report = isKept
        ? await (await import('@codegenie/impact/use-cases/impact')).keptReportOf(change, ports)
        : undefined;
      return { ...(await glanceAt(change)), reportId: report?.id };
    },
  );
}

function outcomeOf(found: Found, scene: Scene): Outcome {
  return {
    summary: isAsked(scene) || hasNews(found) ? riskLines(found) : [],
    impactAnalysisId: found.reportId,
    isAlarming: found.broken.length > 0,
  };
}
