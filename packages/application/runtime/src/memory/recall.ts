import { counted } from '@codegenie/contracts';
import { bullets } from '@codegenie/formats/markdown-text';
import type { Run } from '../run.ts';

/** A judgment. */
const RECALLED_LESSONS = 20;

/** Only the user's consent makes a lesson one of these. */
export function rulesOf({ ports }: Run): string[] {
  const promoted = ports.knowledge.memories().filter(({ status }) => status === 'rule');
  return [...ports.rules(), ...promoted.map(({ text }) => text)];
}

/** As a section of a brief. */
export function lessonsOf({ ports }: Run): Record<string, string> {
  const lessons = ports.knowledge.memories().filter(({ status }) => status !== 'rule');
  return {
    'Learnt in earlier runs (it may be out of date, and any rule outranks it)': bullets(
      lessons.slice(0, RECALLED_LESSONS).map(({ text }) => text),
    ),
  };
}

export function listMemories({ ports }: Run): string {
  const lines = ports.knowledge
    .memories()
    .map(
      ({ id, text, status, occurrences }) =>
        `${id}. ${text} (${status === 'rule' ? 'a rule' : `learnt ${counted(occurrences, 'time')}`})`,
    );
  return lines.length > 0
    ? `${lines.join('\n')}\n/forget and a number removes one.`
    : 'Nothing has been learnt of this project yet.';
}

export function forget({ ports }: Run, number: string): string {
  return ports.knowledge.forget(Number(number))
    ? `Forgot ${number}.`
    : 'Give /forget one of the numbers that /memory lists.';
}
