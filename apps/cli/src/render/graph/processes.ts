import type { ResultOf } from '@codegenie/sdk';
import { counted } from '@codegenie/sdk/text';
import { clip, type Page, spaced } from '../page.ts';
import { labelOf, listing, placeOf, type Row, shortId, TOP_LEVEL } from './listing.ts';

type Processes = ResultOf<'graphProcesses'>;
type Process = Processes['processes'][number];

/** A judgment: the title of a test can fill a line. */
const NAME_WIDTH = 48;

const HEADINGS: Readonly<Record<Process['kind'], string>> = {
  main: 'Mains',
  bin: 'Bins',
  route: 'Routes',
  api: 'Public API',
  test: 'Tests',
};

export function renderProcesses({ through, processes }: Processes, page: Page): string[] {
  const count = processes.length > 0 ? counted(processes.length, 'flow') : 'No flows';
  const hint = through
    ? 'Unresolved calls are not followed. graph inspect lists those of its name.'
    : 'graph flow <name> shows the steps of one.';
  return spaced([
    [
      page.bold(through ? `${count} through ${labelOf(through)}` : `${count} of execution`),
      ...(through || processes.length > 0 ? [page.dim(hint)] : []),
    ],
    ...Object.entries(HEADINGS).map(([kind, heading]) => {
      const rows = processes.filter((one) => one.kind === kind).map(rowOf);
      return listing(`${heading} (${rows.length.toLocaleString('en-US')})`, rows, page);
    }),
  ]);
}

function rowOf(process: Process): Row {
  const { name, path, nodeCount, depth, way, firstSteps } = process;
  return [
    name === path ? TOP_LEVEL : clip(name, NAME_WIDTH),
    placeOf(process),
    counted(nodeCount, 'node'),
    `depth ${depth}`,
    way
      ? way
          .slice(1)
          .map((id) => `→ ${shortId(id)}`)
          .join(' ')
      : firstSteps.map(shortId).join(', '),
  ];
}
