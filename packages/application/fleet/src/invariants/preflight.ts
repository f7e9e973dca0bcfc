import { COMMANDS, ON_GITHUB } from '../commands.ts';
import { fail, type Invariant, PASS } from './invariant.ts';

export const configParseable: Invariant = {
  name: 'config.parseable',
  scope: 'run',
  passesWhen: 'repos.txt and fleet.yaml can be read, with no unknown key',
  commands: COMMANDS,
  isFixed: true,
  // The chain itself comes from those files, so `withRun` reports their errors under this name.
  check: () => PASS,
};

export const authenticated: Invariant = {
  name: 'gh.authenticated',
  scope: 'run',
  passesWhen: 'GitHub accepts the token',
  commands: ON_GITHUB,
  isFixed: true,
  check: ({ run }) => run.viewer().then(() => PASS),
};

export const membersFresh: Invariant = {
  name: 'org.members.fresh',
  scope: 'run',
  passesWhen: 'the members of humans.org are cached or can be fetched',
  commands: ON_GITHUB,
  async check({ run }) {
    const { failure } = await run.members();
    return failure ? fail(failure) : PASS;
  },
};
