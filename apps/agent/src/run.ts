import { basename } from 'node:path';
import type { SessionControls, SessionView } from '@codegenie/agent-model';
import {
  type AgentRuntime,
  CodegenieError,
  type RunOutcome,
  type RunRequest,
} from '@codegenie/contracts';
import { hasColour } from '@codegenie/contracts/terminal';
import { endpointOf } from '@codegenie/providers';
import { jsonPrinter, textPrinter, workThrough } from './headless.ts';
import type { SessionOptions } from './options.ts';
import { placeOf } from './place.ts';
import { readRunSettings } from './settings/read.ts';
import { loadWiring } from './wiring/load.ts';

type Terminal = Parameters<AgentRuntime['run']>[1];

interface Run {
  readonly session: SessionControls;
  readonly options: SessionOptions;
  /** What is said for the user at the start. */
  readonly inputs: readonly string[];
  readonly terminal: Terminal;
  readonly signal: AbortSignal;
}

export async function run(
  request: RunRequest,
  terminal: Terminal,
  signal: AbortSignal,
): Promise<RunOutcome> {
  const options = await optionsOf(request, terminal);
  const { openSession } = await loadWiring();
  const session = await openSession(options);
  const inputs = [
    request.direct && !session.view().isDirect ? '/direct' : [],
    request.task ?? [],
  ].flat();
  const started = { session, options, inputs, terminal, signal };
  try {
    return await (options.isAttended ? attended(started) : unattended(started, request.json));
  } finally {
    await session.close();
  }
}

async function optionsOf(
  request: RunRequest,
  { stdin, stdout, env }: Terminal,
): Promise<SessionOptions> {
  const { task, resume, provider, model, baseUrl, budget } = request;
  const isAttended = Boolean(stdin.isTTY && stdout.isTTY) && env.TERM !== 'dumb' && !request.json;
  if (!isAttended && !task && resume === undefined) {
    const message = 'There is no terminal to ask for a task. Give one: codegenie run "<task>"';
    throw new CodegenieError('invalid_input', message);
  }
  const place = placeOf({ root: request.root, env });
  const flags = { provider, model, base_url: baseUrl, budget_tokens: budget };
  return {
    ...place,
    settings: await readRunSettings(place, flags),
    resume,
    isAttended,
    acceptsPlans: request.yes ?? false,
    isTrusted: request.trust ?? false,
  };
}

async function attended({ session, options, inputs, terminal, signal }: Run): Promise<RunOutcome> {
  const { converse } = await import('./ui/converse.ts');
  const { root, env, settings } = options;
  for (const input of inputs) session.say(input);
  await converse(session, {
    facts: [basename(root), endpointOf(settings, env).model],
    budget: settings.budget_tokens,
    hasColour: hasColour(terminal),
    signal,
  });
  const view = session.view();
  if (view.lines.length > 0) terminal.stderr.write(howToResume(view));
  return view.isBusy || signal.aborted ? 'interrupted' : 'ok';
}

async function unattended(
  { session, inputs, terminal, signal }: Run,
  json = false,
): Promise<RunOutcome> {
  const printer = (json ? jsonPrinter : textPrinter)(session.view(), terminal);
  const { status, code } = await workThrough(session, inputs, printer, signal);
  if (!json && (status === 'interrupted' || code))
    terminal.stderr.write(howToResume(session.view()));
  if (status === 'interrupted') return status;
  return status === 'answered' || status === 'completed' ? 'ok' : 'failure';
}

function howToResume({ id }: SessionView): string {
  return `To go on: codegenie run --resume ${id}\n`;
}
