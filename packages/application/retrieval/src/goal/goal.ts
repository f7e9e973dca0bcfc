import { groupBy, unique } from '@codegenie/contracts';
import { countedTerms, isFiller, type Query } from '../words/query.ts';
import { withoutColours } from './colours.ts';
import { type NamedPlace, placesIn } from './places.ts';

/** What can be told from a task's text alone. */
export interface Goal {
  /** Its first line, which mostly says the most. */
  readonly title: Query;
  readonly whole: Query;
  readonly names: readonly Name[];
  readonly places: readonly NamedPlace[];
  /** What a program may have printed. */
  readonly messages: readonly string[];
}

/** A word that may be a name in the code. */
export interface Name {
  readonly name: string;
  /** The name before it, as `Cart` is in `Cart.total`. */
  readonly owner: string | undefined;
  /** From 0 to 1: how surely it is meant as a name, and not as a word. */
  readonly likeness: number;
  readonly isInTitle: boolean;
  readonly count: number;
}

/** Judgments. A longer line is data, and a longer title is a paragraph. */
const MAX_LINE_LENGTH = 2000;
const MAX_TITLE_LENGTH = 300;
/** Tuned, with the weights of the signals. */
const CODE_WEIGHT = 0.15;

const DOTTED_NAME = /[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::|#)[\p{L}_$][\p{L}\p{N}_$]*)*/gu;
const CODE_LINE = /^\s*(?:>>>|\.\.\.|(?:In|Out) ?\[\d*\]:|\$ )|^(?: {4}|\t)/;
const IMPORT_LINE = /^\W*(?:In ?\[\d*\]: )?(?:from \S+ )?(?:import|use) /;
const ERROR_LINE = /(?:Error|Exception|Warning|\berror|\bpanic|\bfatal)\]?: +(.{8,300})/;
const QUOTED =
  /"([^"\n]{8,200})"|`([^`\n]{8,200})`|(?<!\w)'([^'\n]{8,200})'(?!\w)|“([^”\n]{8,200})”/g;

export function readGoal(given: string): Goal {
  // A template's hints are not of the task.
  const text =
    withoutColours(given)
      .replace(/<!--(?:(?!<!--).){0,5000}?-->/gs, '')
      .trim() || given;
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line) => line.match(new RegExp(`.{1,${MAX_LINE_LENGTH}}`, 'gs')) ?? []);
  const marked = markCode(lines);
  const title = lines[0]?.slice(0, MAX_TITLE_LENGTH) ?? '';
  return {
    title: damped(countedTerms(title)),
    whole: termsIn(marked),
    names: namesIn(marked),
    places: placesIn(lines),
    messages: messagesIn(lines),
  };
}

function damped(counts: Query): Query {
  return new Map(Array.from(counts, ([term, count]) => [term, 1 + Math.log(count)]));
}

interface Line {
  readonly text: string;
  readonly isCode: boolean;
}

function markCode(lines: readonly string[]): Line[] {
  let isFenced = false;
  return lines.flatMap((text, at) => {
    const isFence = at > 0 && /^\s*```[^`]*$/.test(text);
    isFenced = isFenced !== isFence;
    return isFence ? [] : { text, isCode: at > 0 && (isFenced || CODE_LINE.test(text)) };
  });
}

/** Examples, traces and lists of versions have many words that the task is not about. */
function termsIn(lines: readonly Line[]): Query {
  const [ofCode, ofProse] = [true, false].map((isCode) =>
    damped(
      countedTerms(lines.flatMap((line) => (line.isCode === isCode ? line.text : [])).join('\n')),
    ),
  ) as [Query, Query];
  const terms = new Map(ofProse);
  for (const [term, weight] of ofCode)
    terms.set(term, (terms.get(term) ?? 0) + weight * CODE_WEIGHT);
  return terms;
}

function namesIn(lines: readonly Line[]): Name[] {
  const all = lines.flatMap(({ text, isCode }, at) => namesInLine(text, at === 0, isCode));
  return Array.from(groupBy(all, ({ name }) => name).values(), (uses) => ({
    ...uses[0],
    owner: uses.find(({ owner }) => owner)?.owner,
    likeness: uses.reduce((most, { likeness }) => Math.max(most, likeness), 0),
    count: uses.length,
  }));
}

function namesInLine(line: string, isInTitle: boolean, isCode: boolean): Name[] {
  return Array.from(line.matchAll(DOTTED_NAME)).flatMap(({ 0: dotted, index }) => {
    const parts = dotted.split(/\.|::|#/);
    const isMarked =
      parts.length > 1 ||
      /[`.]/.test(line[index - 1] ?? '') ||
      /[`(]/.test(line[index + dotted.length] ?? '');
    return parts
      .map((name, at) => ({
        name,
        owner: parts[at - 1],
        likeness: likenessOf(name, isMarked, isCode, line),
        isInTitle,
        count: 1,
      }))
      .filter(({ likeness }) => likeness > 0);
  });
}

/** An example needs much that it is not about, so a name in prose says more than one in code. */
function likenessOf(name: string, isMarked: boolean, isCode: boolean, line: string): number {
  const isCompound = /[^_]_|_[^_]|\p{Ll}\p{Lu}|\p{L}\p{N}/u.test(name);
  if (name.length < 2 || (!isMarked && isFiller(name))) return 0;
  if (isCode) return (isMarked || isCompound) && !IMPORT_LINE.test(line) ? 0.6 : 0.3;
  if (isMarked || isCompound) return 1;
  return /^\p{Lu}/u.test(name) ? 0.6 : 0.3;
}

function messagesIn(lines: readonly string[]): string[] {
  const found = lines.flatMap((line) => [
    ERROR_LINE.exec(line)?.[1] ?? '',
    ...Array.from(line.matchAll(QUOTED), (match) => match.slice(1).join('')),
  ]);
  return unique(found.filter((text) => /\p{L} \p{L}+ \p{L}|\p{scx=Han}{4}/u.test(text)));
}
