import { readRunSettings } from '../../apps/agent/src/settings/read.ts';
import { openToolboxes } from '../../apps/agent/src/wiring/toolbox.ts';
import { cleanEnv, folderWith } from './repository.ts';

const opened = [];
afterAll(() => Promise.all(opened.map(({ close }) => close())));

/** A session's side of its tools. It gives the `answers` in turn, and then denies. */
export function hostWith(...answers) {
  const [asked, grants, artifacts] = [[], [], []];
  return {
    asked,
    async ask(request) {
      asked.push(request);
      return answers.shift() ?? 'denied';
    },
    grants: () => grants,
    remember: (grant) => grants.push(grant),
    saveArtifact: (_, text) => `artifact://test/${artifacts.push(text)}`,
    readArtifact: (address) => artifacts[address.split('/').at(-1) - 1],
  };
}

/** The real toolbox on a folder, as a function that calls one tool. */
export async function toolsIn(folder, options = {}) {
  const { home = folderWith(), host = hostWith(), checkout = folder, settings, ...rest } = options;
  const { isTrusted = false, env: more, ...scope } = rest;
  const place = { root: checkout.root, home: home.root, env: { ...cleanEnv(home), ...more } };
  const all = openToolboxes(
    { ...place, isTrusted, settings: await readRunSettings(place, settings) },
    'test',
  );
  opened.push(all);
  const toolbox = await all.openToolbox({ role: 'executor', root: folder.root, ...scope }, host);
  const call = (name, input, given) =>
    toolbox.call(
      { type: 'tool_use', id: '1', name, input },
      { signal: new AbortController().signal, ...given },
    );
  return Object.assign(call, {
    names: toolbox.specs.map(({ name }) => name),
    specs: toolbox.specs,
    close: all.close,
    text: async (...args) => (await call(...args)).content,
  });
}
