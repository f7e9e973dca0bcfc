import { compareText, groupBy, lazy, memoized, unique } from '@codegenie/contracts';
import { Rows } from '../facts/rows.ts';
import { EVIDENCE_SHIFT, Link, Links, packLinks } from '../link/links.ts';
import { EVIDENCE } from '../model.ts';
import type { FileRecord } from '../view/file-view.ts';
import type { GraphFiles } from '../view/graph.ts';
import { linksTo } from '../view/postings.ts';
import { type OpenCall, openCallsIn } from './open-calls.ts';
import type { NewLink } from './verdict.ts';

/** What a server made of one call. */
export interface Answer {
  readonly path: string;
  readonly site: number;
  readonly server: string;
  /** None if it could not tell. */
  readonly links: readonly NewLink[];
  /** It holds while these files stay as they are. */
  readonly involved: readonly string[];
}

export interface Overlaid {
  readonly files: GraphFiles;
  /** The calls that the answers settle. This opens each file that has any. */
  settled(): (readonly [OpenCall, Answer])[];
}

/** The files, with the answers in place of their open calls. What the linker knows always stands. */
export function overlay(base: GraphFiles, answers: readonly Answer[]): Overlaid {
  const telling = answers.filter(({ links }) => links.length > 0);
  const byPath = groupBy(telling, ({ path }) => path);
  const byTarget = lazy(() =>
    groupBy(
      telling.flatMap(({ path, links }) => links.map(([, id]) => ({ path, id }))),
      ({ id }) => linksTo(id),
    ),
  );

  const settledIn = memoized((path: string) => {
    const record = base.recordOf(path);
    const bySite = new Map(byPath.get(path)?.map((answer) => [answer.site, answer]));
    return (record ? openCallsIn(path, record) : []).flatMap((call) => {
      const answer = bySite.get(call.site);
      return answer ? [[call, answer] as const] : [];
    });
  });

  return {
    settled: () => [...byPath.keys()].flatMap(settledIn),
    files: {
      ...base,
      recordOf: memoized((path: string) => {
        const record = base.recordOf(path);
        if (!record || !byPath.has(path)) return record;
        return withAnswers(record, new Map(settledIn(path).map(([{ site }, one]) => [site, one])));
      }),
      listedUnder(keys) {
        const more = keys.flatMap((key) => byTarget().get(key) ?? []).map(({ path }) => path);
        return unique([...base.listedUnder(keys), ...more]).sort(compareText);
      },
    },
  };
}

function withAnswers(
  { facts, links }: FileRecord,
  bySite: ReadonlyMap<number, Answer>,
): FileRecord {
  const rows = new Rows(Link.width);
  const added = [...bySite.values()].flatMap((answer) => answer.links.map(([, id]) => id));
  const targets = unique([...links.targets(), ...added]);
  for (let row = 0; row < links.rows.count; row++) {
    const site = links.rows.get(row, Link.site);
    const answer = bySite.get(site);
    if (!answer) rows.add(site, links.rows.get(row, Link.code), links.rows.get(row, Link.target));
    for (const [outcome, id, evidence] of answer?.links ?? [])
      rows.add(site, outcome | (EVIDENCE.indexOf(evidence) << EVIDENCE_SHIFT), targets.indexOf(id));
  }
  return {
    facts,
    links: new Links(packLinks(rows, targets, links.resolutions())),
    serverAt: (site) => bySite.get(site)?.server,
  };
}
