import type { Ending } from '@codegenie/agent-model';
import { withoutMiddle } from '@codegenie/contracts';
import { bullets, sections } from '@codegenie/formats/markdown-text';
import type { Run } from '../run.ts';

/* Judgments. */
const RECALLED_LINES = 12;
const LINE_LENGTH = 3000;

/** The request, and what has been added to it. */
export function requestOf({ state }: Run): string {
  const { text, changes } = state.session.request;
  return sections({ 'The request': text, 'What the user has added since': bullets(changes) });
}

/** The same, after what was said before, to which it may refer. */
export function requestInContext(run: Run): string {
  const { lines, session } = run.state;
  const said = [...lines.values()].filter(
    ({ speaker }) => speaker === 'user' || speaker === 'agent',
  );
  const own = said.findLastIndex(
    ({ speaker, text }) => speaker === 'user' && text === session.request.text,
  );
  const earlier = said
    .filter(({ speaker }, at) => at < own || speaker === 'agent')
    .slice(-RECALLED_LINES)
    .map(({ speaker, text }) => `${speaker}: ${withoutMiddle(text, LINE_LENGTH)}`);
  return [sections({ 'Earlier in the conversation': bullets(earlier) }), requestOf(run)]
    .join('\n\n')
    .trim();
}

export function gaveUp(who: string, { reason }: Exclude<Ending<unknown>, { status: 'finished' }>) {
  return {
    type: 'request.stopped',
    status: 'failed',
    reason: `The ${who} gave up: ${reason}`,
  } as const;
}
