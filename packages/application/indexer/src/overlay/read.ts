import { GRAPH_FOLDER, isCodegenieError, unique } from '@codegenie/contracts';
import { declares } from '@codegenie/graph';
import { type Answer, isOutward, overlay } from '@codegenie/graph/overlay';
import { type Coverage, type Health, symbolNamesOf } from '../health.ts';
import type { GraphPorts } from '../ports.ts';
import type { Reading } from '../reading.ts';
import { OVERLAY_FILE } from '../store/index-file.ts';
import { decodeAnswers } from './storage.ts';

const DAMAGED = `${GRAPH_FOLDER}/${OVERLAY_FILE} was damaged, so the language servers' answers are dropped. Run "codegenie graph build --lsp" to get them again.`;

/** The graph with those of the stored answers that still stand. */
export function withOverlay(base: Reading, file: Uint8Array, ports: GraphPorts): Reading {
  const { index, files } = base;
  const answers = decodeAnswers(file, index, ports.hasher);
  if (!answers) ports.emit({ level: 'warn', event: 'cache.damaged', message: DAMAGED });
  if (!answers || answers.standing.length + answers.lapsed.length === 0) {
    discard(ports);
    return base;
  }

  const { standing, lapsed } = answers;
  const overlaid = overlay(files, standing);
  function health(): Health {
    const whole = base.health();
    const names = symbolNamesOf(index);
    const languages = whole.languages.map((each) => ({ ...each, calls: { ...each.calls } }));
    const settled = overlaid.settled();
    for (const [{ path, name }, { links }] of settled) {
      const label = files.dialectOf(path)?.label;
      const { calls } = languages.find(({ language }) => language === label) as Coverage;
      calls[names.has(declares(name)) ? 'unresolved' : 'external']--;
      calls[isOutward(links) ? 'external' : 'resolved']++;
    }
    const lost = lapsed.filter(({ links }) => links.length > 0);
    return {
      ...whole,
      languages,
      overlay: tally(
        settled.map(([, answer]) => answer),
        lost,
      ),
    };
  }
  return { index, files: overlaid.files, answers: standing, health };
}

function tally(settled: readonly Answer[], lapsed: readonly Answer[]): Health['overlay'] {
  const servers = unique([...settled, ...lapsed].map(({ server }) => server));
  return servers.sort().map((server) => {
    const isOwn = (answer: Answer): boolean => answer.server === server;
    const own = settled.filter(isOwn);
    const external = own.filter(({ links }) => isOutward(links)).length;
    return {
      server,
      resolved: own.length - external,
      external,
      lapsed: lapsed.filter(isOwn).length,
    };
  });
}

/** So that no later question pays for it. Where that cannot be, each passes over it again. */
function discard({ graphStore }: GraphPorts): void {
  try {
    graphStore.remove(OVERLAY_FILE);
  } catch (error) {
    if (!isCodegenieError(error, 'write_failed')) throw error;
  }
}
