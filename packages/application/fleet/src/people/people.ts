import type { Account } from '@codegenie/contracts';
import { plainLogin } from '../config/logins.ts';
import type { Settings } from '../config/settings.ts';

/** An account may be neither human nor bot, and each rule takes that in the way that is safe for it. */
export interface People {
  /** The login of the token. */
  readonly viewer: string;
  isViewer(account: Account | null): boolean;
  /** An unknown account is not, since new bots appear all the time. */
  isHuman(account: Account | null): boolean;
  /** GitHub or `bots` says so. An unknown account is not, since it may be a contributor from outside. */
  isBot(account: Account | null): boolean;
  isListedBot(account: Account | null): boolean;
  /** Whether `humans` names anyone. */
  readonly areHumansKnown: boolean;
}

export function peopleOf(
  { humans, bots }: Pick<Settings, 'humans' | 'bots'>,
  viewer: string,
  members: readonly string[],
): People {
  const [isAlwaysHuman, isInBots] = [among(humans.always_human), among(bots)];
  const [isMember, isException] = [among(members), among(humans.exceptions)];
  const isBot: People['isBot'] = (account) =>
    !isAlwaysHuman(account) && (account?.isBot === true || isInBots(account));
  return {
    viewer,
    isViewer: among([viewer]),
    isHuman: (account) =>
      isAlwaysHuman(account) || (!isBot(account) && isMember(account) && !isException(account)),
    isBot,
    isListedBot: (account) => isBot(account) && isInBots(account),
    areHumansKnown: Boolean(humans.org) || humans.always_human.length > 0,
  };
}

function among(logins: readonly string[]): (account: Account | null) => boolean {
  const all = new Set(logins.map(plainLogin));
  return (account) => account !== null && all.has(plainLogin(account.login));
}
