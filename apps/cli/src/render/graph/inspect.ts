import type { ResultOf } from '@codegenie/sdk';
import { besideTests, counted, isCalledKind, kindNameOf } from '@codegenie/sdk/text';
import { clip, type Page, spaced } from '../page.ts';
import {
  evidenceOf,
  labelOf,
  listing,
  placeOf,
  type Row,
  sentenceOf,
  shortId,
  TOP_LEVEL,
  titleOf,
  unresolvedCalls,
} from './listing.ts';

type Inspection = ResultOf<'graphInspect'>;
type Related = Inspection['callers'][number];

/* Judgments. */
const SOURCE_LINES = 16;
const MEMBERS = 20;
const OTHER_LINES = 4;

const HEIRS: Readonly<Record<string, [one: string, many?: string]>> = {
  class: ['subclass', 'subclasses'],
  struct: ['type that embeds it', 'types that embed it'],
};

export function renderInspect(result: Inspection, page: Page): string[] {
  const { node, callers, unresolved } = result;
  const users = (heading: string, list: readonly Related[], isInCode = false): string[] =>
    listing(
      heading,
      list.map((user) => userRow(user, isInCode ? TOP_LEVEL : '')),
      page,
    );
  const used = (heading: string, list: readonly Related[]): string[] =>
    listing(heading, list.map(usedRow), page);
  const bases = (heading: string, list: readonly Related[]): string[] =>
    used(
      heading,
      list.map((base) => ({ ...base, useLines: [] })),
    );

  return spaced([
    [
      titleOf(node, page),
      ...(node.doc ? [page.plain(node.doc)] : []),
      ...[headlineOf(result)].filter(Boolean),
      ...caveatsOf(result).map(page.dim),
    ],
    node.line && node.kind !== 'package' ? sourceOf(result, page) : [],
    bases('Extends', result.extends),
    bases('Implements', result.implements),
    bases('Overrides', result.overrides),
    users(
      'Callers',
      besideTests(callers, result.tests).filter((caller) => !isDispatched(caller)),
      true,
    ),
    users('Callers of what it overrides or implements', callers.filter(isDispatched), true),
    users(node.id === node.path ? 'Tests' : 'Tests that call it', result.tests),
    unresolvedCalls(unresolved, page),
    users('References', result.references, true),
    users('Imported by', result.importers),
    users('Used by', result.usedBy),
    users('Extended by', result.extendedBy),
    users('Implemented by', result.implementedBy, true),
    users('Overridden by', result.overriddenBy),
    used('Imports', result.imports),
    listing(
      'Imports that lead nowhere',
      result.unresolvedImports.map(({ name, line }) => [name, `at line ${line}`]),
      page,
    ),
    [...used('Calls', result.callees), ...otherCallsOf(result, page)],
    used('Uses', result.commands),
    used('Leads to', result.mentions),
    listing(
      node.id === node.path ? 'Symbols' : 'Members',
      result.members.map(memberRow),
      page,
      MEMBERS,
    ),
    users('Docs', result.docs),
  ]);
}

const isDispatched = ({ via }: Related): boolean => via?.by === 'dispatch';

/** Why there may be callers that are not listed. */
function caveatsOf({ node, blindSpots }: Inspection): string[] {
  if (!isCalledKind(node.kind)) return [];
  const { skippedFiles = 0, unresolvedImports = 0 } = blindSpots ?? {};
  const unseen = [
    skippedFiles > 0 && `${counted(skippedFiles, 'file')} not read in full`,
    unresolvedImports > 0 &&
      `${counted(unresolvedImports, 'import')} that ${unresolvedImports === 1 ? 'leads' : 'lead'} nowhere`,
  ].filter(Boolean);
  const isSpecial =
    /^__(?!init__|call__|a?enter__|a?exit__)\w+__$/.test(node.name) && node.kind === 'method';
  return [
    ...(isSpecial ? ['Calls that Python makes for operators and built-ins are not listed.'] : []),
    ...(blindSpots?.standsInOutside
      ? ['It overrides or implements a method of another package, which may call it.']
      : []),
    ...(unseen.length > 0
      ? [`The repository has ${unseen.join(', and ')}. See "graph status".`]
      : []),
  ];
}

/** It always counts the unresolved calls, so that no "0 callers" is surer than the graph is. */
function headlineOf(result: Inspection): string {
  const { node, callers, references, unresolved, importers, imports, members } = result;
  if (node.path === undefined) return `Imported by ${counted(importers.length, 'file')}`;
  if (node.kind === 'package') return counted(members.length, 'member');
  if (node.kind === 'file') {
    return sentenceOf([
      counted(importers.length, 'importer'),
      counted(imports.length, 'import'),
      counted(members.length, 'top-level symbol'),
    ]);
  }
  const dispatched = callers.filter(isDispatched).length;
  // A struct is built without a call.
  const isStruct = kindNameOf(node) === 'struct';
  const isCalled = (isCalledKind(node.kind) && !isStruct) || callers.length + unresolved.length > 0;
  const isUsed = !['doc', 'decision', 'command', 'test', 'route'].includes(node.kind);
  const heirs = result.extendedBy.length + result.implementedBy.length;
  return sentenceOf([
    isUsed && isCalled && counted(callers.length - dispatched, 'caller'),
    dispatched > 0 && `${dispatched} through what it overrides or implements`,
    isUsed && (references.length > 0 || !isCalled) && counted(references.length, 'known reference'),
    heirs > 0 && counted(heirs, ...(HEIRS[kindNameOf(node)] ?? ['implementation'])),
    isUsed && isCalled && `${counted(unresolved.length, 'unresolved call')} of that name`,
  ]);
}

function sourceOf({ source }: Inspection, page: Page): string[] {
  if (!source) return [];
  const all = source.text.replaceAll('\t', '    ').split('\n');
  const lines = page.isLong || all.length <= SOURCE_LINES + 1 ? all : all.slice(0, SOURCE_LINES);
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const width = String(source.startLine + lines.length - 1).length + 2;
  const rest = all.length - lines.length + source.omittedLines;
  return [
    ...lines.map((line, at) => {
      const code = page.plain(clip(line.slice(indent), page.width - width - 2));
      return `${page.dim(String(source.startLine + at).padStart(width))}  ${code}`.trimEnd();
    }),
    ...(rest > 0 ? [page.dim(`${'…'.padStart(width)}  ${counted(rest, 'more line')}`)] : []),
  ];
}

function otherCallsOf(
  { callees, otherCalls: { external, unresolved } }: Inspection,
  page: Page,
): string[] {
  const others = sentenceOf([
    external > 0 && `${counted(external, 'call')} of packages or built-ins`,
    unresolved > 0 && counted(unresolved, 'unresolved call'),
  ]);
  if (!others) return [];
  const line = page.dim(
    `  ${callees.length > 0 ? 'also ' : ''}${others}, which "graph flow" shows`,
  );
  return callees.length > 0 ? [line] : [page.bold('Calls'), line];
}

function userRow(user: Related, labelOfFile: string): Row {
  const { id, path, via, useLines } = user;
  const others = useLines.slice(1);
  const remarks = remarksOf(user, [
    via && `through ${shortId(via.id)}`,
    others.length > 0 && `also ${linesOf(others)}`,
  ]);
  return [placeOf(user), id === path ? labelOfFile : labelOf(user), remarks];
}

function usedRow(used: Related): Row {
  const remarks = remarksOf(used, [used.useLines.length > 0 && `at ${linesOf(used.useLines)}`]);
  return [placeOf(used) || used.id, used.line ? labelOf(used) : '', remarks];
}

function memberRow(member: Inspection['node']): Row {
  const traits = [member.exported && 'exported', kindNameOf(member)].filter(Boolean).join(' ');
  return [placeOf(member), member.line ? labelOf(member) : '', traits];
}

function remarksOf(
  { typeOnly, deferred, ...known }: Related,
  more: readonly (string | false | undefined)[],
): string {
  const marks = [evidenceOf(known), typeOnly && 'types only', deferred && 'deferred'];
  return [...marks, ...more].filter(Boolean).join('; ');
}

function linesOf(lines: readonly number[]): string {
  const shown = lines.slice(0, OTHER_LINES).join(', ') + (lines.length > OTHER_LINES ? ', …' : '');
  return `${lines.length > 1 ? 'lines' : 'line'} ${shown}`;
}
