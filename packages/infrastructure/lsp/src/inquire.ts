import { abortErrorOf, isCodegenieError, throwIfAborted } from '@codegenie/contracts';
import { type RunningServer, type ServerOptions, startServer } from '@codegenie/exec/servers';
import type { Inquiry, InquiryOutcome, Spot } from '@codegenie/graph/servers';
import { askForDefinitions } from './definitions.ts';
import { Failure } from './failure.ts';
import { locationsIn } from './locations.ts';
import type { Profile } from './profile.ts';
import { Session } from './session.ts';

/** A judgment: each of the servers greets within two seconds, and loads the project after that. */
const GREETING_SECONDS = 20;

export interface Setting extends Pick<ServerOptions, 'repository' | 'env'> {
  /** The real path of the folder that paths are relative to. It lies in the repository. */
  readonly root: string;
}

/** Starts a server, asks it, and stops it. It rejects only if it is cancelled. */
export async function inquire<Question extends Spot>(
  profile: Profile,
  setting: Setting,
  inquiry: Inquiry<Question>,
): Promise<InquiryOutcome> {
  const { root, env } = setting;
  throwIfAborted(inquiry.signal);
  let session: Session | undefined;
  let liftLimits: (() => void) | undefined;
  try {
    session = new Session(start(profile, setting), profile, profile.settings?.(env) ?? {});
    liftLimits = limit(session, profile, inquiry);
    await session.open(root);
    const locations = locationsIn(root, profile, inquiry.readText);
    await askForDefinitions(session, profile, locations, inquiry);
    return { warning: session.warning };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { failure: { reason: error.reason, message: error.message }, warning: session?.warning };
  } finally {
    liftLimits?.();
    await session?.close();
  }
}

function start({ argv, inherited, fixed, install }: Profile, setting: Setting): RunningServer {
  try {
    return startServer(argv, { ...setting, inherited, fixed });
  } catch (error) {
    if (!isCodegenieError(error, 'command_not_found', 'command_not_allowed')) throw error;
    const reason = error.code === 'command_not_found' ? 'lsp_not_found' : 'lsp_command_not_allowed';
    throw new Failure(reason, `${error.message} Install it with "${install}".`);
  }
}

/** Fails the session when its time is up, or when it is cancelled. Returns the way to undo that. */
function limit(
  session: Session,
  { name }: Profile,
  { timeoutSeconds, signal }: Pick<Inquiry<Spot>, 'timeoutSeconds' | 'signal'>,
): () => void {
  const greetingSeconds = Math.min(GREETING_SECONDS, timeoutSeconds);
  const silent = `${name} is on PATH, but did not answer as a language server in ${greetingSeconds} s.`;
  const slow = `${name} did not finish in ${timeoutSeconds} s. Run this again to go on, or raise --lsp-timeout.`;
  const timers = [
    setTimeout(() => {
      if (!session.hasGreeted) session.fail(new Failure('lsp_probe_failed', silent));
    }, greetingSeconds * 1000),
    setTimeout(() => session.fail(new Failure('lsp_timeout', slow)), timeoutSeconds * 1000),
  ];
  const cancel = (): void => session.fail(abortErrorOf(signal));
  signal.addEventListener('abort', cancel);
  return () => {
    timers.forEach(clearTimeout);
    signal.removeEventListener('abort', cancel);
  };
}
