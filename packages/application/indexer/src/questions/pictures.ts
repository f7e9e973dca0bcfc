import { uniqueBy } from '@codegenie/contracts';
import type { Edge, GraphNode } from '@codegenie/graph';
import { type Neighbourhood, qualifiedNameOf } from '@codegenie/graph/algorithms';

/** A judgment: a longer line makes its box wider than the picture can bear. */
const MAX_LABEL_LENGTH = 60;

/** An underscore within a word is no Markdown, and is too common to spell out. */
const MERMAID_SIGN = /[^\p{L}\p{N} .,/…_-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** What both formats draw. Boxes are numbered, so no text of the repository is ever an identifier. */
export interface Drawing {
  readonly boxes: readonly { readonly key: string; readonly lines: readonly string[] }[];
  readonly arrows: readonly { from: string; to: string; label: string; isDashed: boolean }[];
}

export function toMermaid(part: Neighbourhood): string {
  return mermaidOf(drawingOf(part), ['n0']);
}

/** `marked` has the keys of the boxes that stand out. */
export function mermaidOf({ boxes, arrows }: Drawing, marked: readonly string[]): string {
  return [
    'flowchart LR',
    ...boxes.map(({ key, lines }) => `  ${key}["${lines.map(asMermaidText).join('<br>')}"]`),
    ...arrows.map(
      ({ from, to, label, isDashed }) =>
        `  ${from} ${isDashed ? '-.->' : '-->'}${label && `|${label}|`} ${to}`,
    ),
    ...marked.map((key) => `  style ${key} stroke-width:3px`),
    '',
  ].join('\n');
}

export function toDot(part: Neighbourhood): string {
  const { boxes, arrows } = drawingOf(part);
  const escaped = (text: string): string =>
    fitted(text).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
  return [
    'digraph {',
    '  rankdir=LR',
    '  node [shape=box]',
    ...boxes.map(({ key, lines }) => `  ${key} [label="${lines.map(escaped).join('\\n')}"]`),
    ...arrows.map(({ from, to, label, isDashed }) => {
      const attributes = [label && `label="${label}"`, isDashed && 'style=dashed'].filter(Boolean);
      return `  ${from} -> ${to}${attributes.length > 0 ? ` [${attributes.join(' ')}]` : ''}`;
    }),
    '  n0 [penwidth=3]',
    '}',
    '',
  ].join('\n');
}

/**
 * An entity code is the one form that Mermaid reads as neither syntax, Markdown nor HTML. It still
 * finds formulas (`$$`) and icons (`fa:fa-`) afterwards, so a word joiner breaks those up.
 */
function asMermaidText(text: string): string {
  return fitted(text)
    .replace(/\$(?=\$)|:(?=fa-)/g, '$&\u2060')
    .replace(MERMAID_SIGN, (sign) => `#${sign.codePointAt(0)};`);
}

function drawingOf({ nodes, edges, omitted }: Neighbourhood): Drawing {
  const keys = new Map(nodes.map(({ id }, at) => [id, `n${at}`]));
  const boxes = nodes.map((node, at) => ({ key: `n${at}`, lines: labelOf(node) }));
  const note = { key: 'more', lines: [`and at least ${omitted} more, not drawn`] };
  const firmFirst = [...edges.filter((edge) => !isWeak(edge)), ...edges.filter(isWeak)];
  return {
    boxes: omitted > 0 ? [...boxes, note] : boxes,
    arrows: uniqueBy(firmFirst, ({ from, to }) => `${from}\0${to}`).map((edge) => ({
      from: keys.get(edge.from) ?? '',
      to: keys.get(edge.to) ?? '',
      label: edge.kind === 'calls' || edge.kind === 'imports' ? '' : edge.kind,
      isDashed: isWeak(edge),
    })),
  };
}

function isWeak({ kind, evidence, typeOnly, deferred }: Edge): boolean {
  return kind === 'references' || evidence === 'alternative' || Boolean(typeOnly ?? deferred);
}

function labelOf(node: GraphNode): string[] {
  return node.line ? [qualifiedNameOf(node), node.path ?? ''] : [node.id];
}

function fitted(text: string): string {
  const signs = [...text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, ' ')];
  return signs.length > MAX_LABEL_LENGTH
    ? `…${signs.slice(1 - MAX_LABEL_LENGTH).join('')}`
    : signs.join('');
}
