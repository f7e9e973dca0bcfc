import { counted } from '@codegenie/sdk/words';
import { type Query, symbolUrl, urlOf } from '../addresses.ts';
import type { AnswerOf } from '../api.ts';
import type { Drawing, Point } from '../diagram/model.ts';
import { layoutOf } from './layout.ts';

export type Level = AnswerOf<'map'>;
export type Part = Level['parts'][number];

export const NO_CODE =
  'There is no code to draw. The map shows TypeScript, JavaScript, Python, Go, Rust and Java.';

export function drawingOf(level: Level, query: Query): Drawing {
  // The rest is no part of the design, and must not shape the picture.
  const rest = level.parts.find(({ kind }) => kind === 'rest')?.id;
  const withRest = level.ties.filter(({ from, to }) => from === rest || to === rest);
  const { centres, arrows } = layoutOf(
    level.parts.map(({ id }) => id),
    level.ties.filter((tie) => !withRest.includes(tie)),
  );
  const inCycles = new Set(level.cycles.flat());
  const boxes = level.parts.map((part) => ({
    id: part.id,
    centre: centres.get(part.id) as Point,
    ...labelOf(part),
    kind: part.kind,
    href: urlOfPart(part, level, query),
    isInCycle: inCycles.has(part.id),
  }));
  return {
    direction: 'down',
    boxes,
    arrows: [...arrows, ...withRest.map((tie) => ({ ...tie, isMinor: true }))],
  };
}

/** The folders of a path go on the second line, so that its name has room. */
function labelOf(part: Part): { name: string; detail: string } {
  const { kind, name } = part;
  const start = kind === 'folder' || kind === 'file' ? name.lastIndexOf('/') + 1 : 0;
  return {
    name: `${name.slice(start)}${kind === 'folder' ? '/' : ''}`,
    detail: start > 0 ? `${name.slice(0, start - 1)} · ${sizeOf(part)}` : sizeOf(part),
  };
}

export function sizeOf({ kind, files, symbols }: Part): string {
  if (files !== undefined)
    return kind === 'file' ? counted(symbols, 'symbol') : counted(files, 'file');
  if (kind === 'rest') return counted(symbols, 'symbol');
  return symbols > 1 ? `${kind}, ${counted(symbols - 1, 'member')}` : kind;
}

/** What has parts opens as the next level, and the rest as a symbol. */
function urlOfPart(part: Part, { nextOffset }: Level, query: Query): string {
  if (part.kind === 'rest') return urlOf('/map', { ...query, offset: `${nextOffset}` });
  const hasParts =
    part.kind === 'file' ? part.symbols > 0 : part.files !== undefined || part.symbols > 1;
  return hasParts ? urlOfStop(part, query) : symbolUrl(part.id);
}

export function urlOfStop(
  { id, kind }: Level['trail'][number],
  { by, community, all }: Query,
): string {
  return urlOf(
    '/map',
    kind === 'community' ? { by, community: id, all } : { by, community, at: id, all },
  );
}
