import { messageOf, throwIfAborted, withoutMiddle } from '@codegenie/contracts';
import { bullets, sections } from '@codegenie/formats/markdown-text';
import * as z from 'zod';
import { runAgent } from '../agents.ts';
import { requestOf } from '../main/conversation.ts';
import { confirm, decide, plannedTasks, type Run } from '../run.ts';

/* Judgments. */
const PROMOTING_OCCURRENCE = 3;
const FAILURE_LENGTH = 1500;

const MINE =
  'Say what this run has taught. If a known lesson has come up again, give it word for word.';

/** The work is already handed over, so a failure here is only mentioned. */
export async function learn(run: Run): Promise<void> {
  try {
    await mine(run);
    await offerRules(run);
  } catch (error) {
    throwIfAborted(run.signal);
    const text = `Nothing was learnt from this run: ${run.ports.redact(messageOf(error))}`;
    decide(run, { type: 'notice.given', text });
  }
}

/** A run in which nothing went wrong and nothing was corrected is not worth the tokens. */
async function mine(run: Run): Promise<void> {
  const { knowledge, store } = run.ports;
  const { number, changes } = run.state.session.request;
  const troubled = plannedTasks(run).filter(
    ({ failures, repair }) => failures.length > 0 || repair,
  );
  if (troubled.length === 0 && changes.length === 0) return;
  const stories = troubled.map(({ spec, failures, report }) =>
    [
      spec.title,
      ...failures.map(({ text }) => withoutMiddle(text, FAILURE_LENGTH)),
      report?.cause,
      report?.summary,
    ]
      .filter(Boolean)
      .join('\n'),
  );
  const ending = await runAgent(run, {
    route: `${number}/miner`,
    role: 'miner',
    root: run.options.root,
    brief: {
      task: `${MINE}\n\n${requestOf(run)}`,
      evidence: sections({
        'What went wrong, and what was done': bullets(stories),
        'Known lessons': bullets(knowledge.memories().map(({ text }) => text)),
      }),
    },
    result: z.object({ lessons: z.array(z.string().trim().min(1).max(300)).max(5) }),
  });
  if (ending.status !== 'finished') return;
  for (const lesson of ending.result.lessons) knowledge.learn(lesson, `${store.id}/${number}`);
}

async function offerRules(run: Run): Promise<void> {
  const { knowledge } = run.ports;
  if (!run.options.isAttended) return;
  for (const { id, text, status, occurrences } of knowledge.memories()) {
    if (status !== 'lesson' || occurrences < PROMOTING_OCCURRENCE) continue;
    const question = `This has come up in ${occurrences} runs: ${text}\nMake it a rule of this project?`;
    knowledge.decide(id, (await confirm(run, question)) ? 'rule' : 'declined');
  }
}
