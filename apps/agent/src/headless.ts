import type { Line, RequestEnding, SessionControls, SessionView } from '@codegenie/agent-model';
import { whenAborted } from '@codegenie/contracts';
import { type Output, printable, printableLines } from '@codegenie/contracts/terminal';
import { stateOf } from './ui/wording.ts';

type Streams = Readonly<Record<'stdout' | 'stderr', Output>>;

export type Result = RequestEnding | { readonly status: 'interrupted'; readonly code?: undefined };

export interface Printer {
  /** `event` is the durable one that made the change, if any did. */
  onChange(view: SessionView, event?: object): void;
  onEnd(view: SessionView, result: Result): void;
}

/** Lets the session finish what it has left, and then says each thing in turn. */
export async function workThrough(
  session: SessionControls,
  inputs: readonly string[],
  printer: Printer,
  signal: AbortSignal,
): Promise<Result> {
  const interrupted = whenAborted(signal);
  const stopWatching = session.watch((event) => printer.onChange(session.view(), event));
  let before = 0;
  await Promise.race([session.idle(), interrupted]);
  for (const input of inputs) {
    if (signal.aborted) break;
    before = session.view().lines.length;
    session.say(input);
    await Promise.race([session.idle(), interrupted]);
  }
  stopWatching();
  const view = session.view();
  const result: Result = signal.aborted ? { status: 'interrupted' } : endingSince(before, view);
  printer.onEnd(view, result);
  return result;
}

/** A command such as `/memory` ends no request, and so leaves an older ending in place. */
function endingSince(before: number, { lines, ending }: SessionView): RequestEnding {
  const isNew = ending && (ending.code || lines.slice(before).some((line) => tells(line, ending)));
  return isNew ? ending : { status: 'answered', summary: lines.at(-1)?.text ?? '' };
}

function tells({ speaker, text }: Line, ending: RequestEnding | undefined): boolean {
  return speaker !== 'user' && text === ending?.summary;
}

/** The first line names the session, and the last has its result. */
export function jsonPrinter({ id: session }: SessionView, { stdout }: Streams): Printer {
  const print = (value: object): void => void stdout.write(`${JSON.stringify(value)}\n`);
  print({ type: 'session', session });
  return {
    onChange: (_, event) => event && print(event),
    onEnd: ({ usage, tasks }, result) =>
      print({ type: 'result', session, ...result, tasks, usage }),
  };
}

/** An answer or a summary goes to standard output, and all else to standard error. */
export function textPrinter(first: SessionView, { stdout, stderr }: Streams): Printer {
  let told = first.lines.length;
  const states = new Map(first.tasks.map((task) => [task.id, stateOf(task)]));
  function print({ speaker, text }: Omit<Line, 'id'>, isResult: boolean): void {
    if (speaker === 'error') stderr.write(`codegenie: ${printableLines(text)}\n`);
    else if (speaker !== 'user') (isResult ? stdout : stderr).write(`${printableLines(text)}\n`);
  }
  return {
    onChange({ lines, tasks, ending }) {
      for (const task of tasks) {
        const state = stateOf(task);
        if (task.status !== 'pending' && states.get(task.id) !== state)
          stderr.write(`${printable(task.id)}: ${state}\n`);
        states.set(task.id, state);
      }
      for (const line of lines.slice(told)) print(line, tells(line, ending));
      told = lines.length;
    },
    onEnd(_, result) {
      // A session that had already ended says how.
      if (told === first.lines.length && 'summary' in result)
        print({ speaker: 'agent', text: result.summary }, true);
    },
  };
}
