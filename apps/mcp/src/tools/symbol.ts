import type { ResultOf } from '@codegenie/sdk';
import { fieldsOf } from '@codegenie/sdk/serving';
import { besideTests, counted, isCalledKind, kindNameOf } from '@codegenie/sdk/text';
import { type Answer, type List, listOf, type Row } from '../reply/answer.ts';
import type { Tool } from '../tool.ts';
import { defineQuestion, nameIn, placeOf, words } from './question.ts';

type Inspection = ResultOf<'graphInspect'>;
type Related = Inspection['callers'][number];

/** Judgments: nearly any function, and still a small part of a reply. */
const SOURCE_LINES = 150;
const SOURCE_LENGTH = 6000;
const WHOLE_CLASS_LINES = 80;
const MEMBERS = 40;

const HEADINGS = {
  callers: 'Callers',
  tests: 'Tests',
  references: 'Used as a value or a type by',
  extends: 'Extends',
  implements: 'Implements',
  overrides: 'Overrides',
  extendedBy: 'Extended by',
  implementedBy: 'Implemented by',
  overriddenBy: 'Overridden by',
  callees: 'Calls',
  importers: 'Imported by',
  imports: 'Imports',
  usedBy: 'Used by',
  commands: 'Runs',
  mentions: 'Leads to',
  docs: 'Docs',
} as const;

export async function symbolTool(): Promise<Tool> {
  return defineQuestion({
    name: 'symbol',
    description:
      'One function, class or file: its source, callers, callees, overrides, tests and members. Calls are resolved through imports, aliases and types, so unlike grep it leaves out namesakes.',
    fields: await fieldsOf('graphInspect'),
    ask: async (input, repo, options) => answerOf(await repo.graphInspect(input, options)),
  });
}

function answerOf(result: Inspection): Answer {
  const { node, unresolved, members } = result;
  const { id, kind, line, endLine } = node;
  const related = { ...result, callers: besideTests(result.callers, result.tests) };
  const lists = Object.entries(HEADINGS).map(([field, heading]): [string, List] => [
    field,
    listOf(heading, related[field as keyof typeof HEADINGS], rowOf),
  ]);
  const source = sourceOf(result);
  const isShownWhole = source !== undefined && source === result.source?.text;
  const summary = summaryOf(result);
  return {
    text: [
      words(id, kindNameOf(node), line !== undefined && `lines ${line}-${endLine}`),
      summary,
      source,
    ]
      .filter(Boolean)
      .join('\n'),
    data: { id, kind, line, endLine, summary: summary || undefined, source },
    lists: {
      ...Object.fromEntries(lists),
      unresolved: listOf(
        'Unresolved calls of that name, which may be of something else',
        unresolved,
        (call) => words(`${call.path}:${call.line}`, nameIn(call.from)),
      ),
      members: listOf(
        'Members',
        isShownWhole ? [] : members,
        (member) =>
          words(
            String(member.line ?? ''),
            member.signature?.slice(0, 200) ?? `${member.kind} ${member.name}`,
          ),
        MEMBERS,
      ),
    },
  };
}

function rowOf(other: Related): Row {
  const { id, line, via, evidence } = other;
  const remark =
    via?.by === 'dispatch'
      ? `through ${nameIn(via.id)}`
      : evidence === 'alternative'
        ? 'one of several targets'
        : undefined;
  return {
    text: words(placeOf(other), nameIn(id), remark && `(${remark})`),
    data: { id, line, remark },
  };
}

/** It always counts the unresolved calls, so that no "0 callers" is surer than the graph is. */
function summaryOf({ node, callers, references, unresolved, blindSpots }: Inspection): string {
  if (!isCalledKind(node.kind)) return '';
  const { skippedFiles = 0, standsInOutside } = blindSpots ?? {};
  return words(
    `${counted(callers.length, 'caller')} (tests too),`,
    references.length > 0 && `${counted(references.length, 'other use')},`,
    `and ${counted(unresolved.length, 'unresolved call')} of that name.`,
    standsInOutside && 'It overrides a method of another package, which may call it.',
    skippedFiles > 0 && `${counted(skippedFiles, 'file was', 'files were')} not read in full.`,
  );
}

/** A file or a long class is better told by its members. */
function sourceOf({ node, source, members }: Inspection): string | undefined {
  if (!source || node.line === undefined) return undefined;
  const all = source.text.split('\n');
  const isOutline =
    members.length > 0 &&
    all.length > WHOLE_CLASS_LINES &&
    !/^(?:function|method|test)$/.test(node.kind);
  let room = SOURCE_LENGTH;
  const shown = all
    .slice(0, isOutline ? node.line - source.startLine + 1 : SOURCE_LINES)
    .filter((text) => {
      room -= Buffer.byteLength(text);
      return room > 0;
    });
  const next = source.startLine + shown.length;
  return [
    ...shown,
    ...(next <= (node.endLine ?? 0) ? [`… lines ${next}-${node.endLine} are not shown`] : []),
  ].join('\n');
}
