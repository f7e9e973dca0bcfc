import type { Toolbox, ToolHost } from '@codegenie/agent-model';
import { sections } from '@codegenie/formats/markdown-text';
import { runAgent } from '../agents.ts';
import { lessonsOf } from '../memory/recall.ts';
import { bundleOf, type Run, type StepOfState } from '../run.ts';
import { gaveUp, requestInContext } from './conversation.ts';

export const directStep: StepOfState = async (run) => {
  const { number, text } = run.state.session.request;
  const { root } = run.options;
  const ending = await runAgent(run, {
    route: `${number}/direct`,
    role: 'direct',
    root,
    brief: {
      task: requestInContext(run),
      architecture: sections({ ...lessonsOf(run), Context: await bundleOf(run, root, text) }),
    },
    around: (open, host) => undoable(run, open, host),
  });
  return {
    type: 'turn.ended',
    ending:
      ending.status === 'finished'
        ? { status: 'completed', summary: ending.result }
        : { status: 'failed', summary: gaveUp('agent', ending).reason },
  };
};

/** Snapshots go around each call and not around the turn, during which the user may edit too. */
async function undoable(
  { ports, options, journal }: Run,
  open: (host: ToolHost) => Promise<Toolbox>,
  host: ToolHost,
): Promise<Toolbox> {
  const { snapshots } = ports;
  const reading = await ports.openToolbox({ role: 'main', root: options.root }, host);
  let before = '';
  const toolbox = await open({
    ...host,
    async ask(request, signal) {
      const answer = await host.ask(request, signal);
      before = await snapshots.take();
      return answer;
    },
  });
  return {
    specs: toolbox.specs,
    async call(call, callOptions) {
      // Those who may only read have a shell too, but a narrower one.
      const onlyReads =
        call.name !== 'shell' && reading.specs.some(({ name }) => name === call.name);
      if (onlyReads) return toolbox.call(call, callOptions);
      const { path } = (call.input ?? {}) as { path?: unknown };
      const file = typeof path === 'string' && !path.includes('\0') ? path : undefined;
      before = await snapshots.take(file);
      let named: readonly string[] | undefined;
      try {
        const outcome = await toolbox.call(call, callOptions);
        named = outcome.command ? undefined : outcome.changedFiles;
        return outcome;
      } finally {
        const after = await snapshots.take(file);
        const changed = await snapshots.changedBetween(before, after);
        const paths = changed.filter((one) => named?.includes(one) ?? true);
        if (paths.length > 0) journal.record({ type: 'turn.edited', before, after, paths });
      }
    },
  };
}
