import { readRunSettings } from '../../../apps/agent/src/settings/read.ts';
import { openSession } from '../../../apps/agent/src/wiring/session.ts';
import { finish, startModels } from '../models/index.ts';
import { cleanEnv, folderWith } from '../repository.ts';

const opened = [];

afterEach(async () => {
  for (const one of opened.splice(0).reverse()) await one.close();
});

export const APPROVING = {
  reviewer: () => finish({ verdict: 'approved' }),
  miner: () => finish({ lessons: [] }),
};

/** A scripted model for sessions in this process. The script may be one function for each role. */
export async function agentIn(repository, script) {
  const models = await startModels((request) => (script[request.role] ?? script)(request));
  const home = folderWith();
  const place = {
    root: repository.root,
    home: home.root,
    env: { ...cleanEnv(home), ...models.env },
  };
  opened.push(models);
  return {
    models,
    promptsOf: (role) =>
      models.requests
        .filter((one) => one.role === role && one.turn === 0)
        .map(({ prompt }) => prompt),
    /** With `answer`, a person attends. */
    async open({ flags, answer, ...options } = {}) {
      const settings = await readRunSettings(place, { base_url: models.urls.anthropic, ...flags });
      const usual = { isAttended: Boolean(answer), acceptsPlans: !answer, isTrusted: true };
      const session = await openSession({ ...place, settings, ...usual, ...options });
      opened.push(session);
      const events = [];
      const asked = new Set();
      session.watch((event) => {
        if (event) events.push(event);
        for (const question of session.view().questions.filter(({ id }) => !asked.has(id))) {
          asked.add(question.id);
          const given = answer(question, session);
          if (given) session.answer(question.id, given);
        }
      });
      return {
        ...session,
        events,
        /** Gives the view once it has come to rest. */
        async ask(text) {
          session.say(text);
          await session.idle();
          return session.view();
        },
      };
    },
  };
}
