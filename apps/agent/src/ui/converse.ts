import type { SessionControls } from '@codegenie/agent-model';
import { whenAborted } from '@codegenie/contracts';
import { type Terminal, TUI } from '@earendil-works/pi-tui';
import { type Heading, Screen } from './screen.ts';
import { OwnTerminal } from './terminal.ts';
import { themeOf } from './theme.ts';

const FRAME_MS = 100;

interface Options extends Heading {
  readonly hasColour: boolean;
  readonly signal: AbortSignal;
  readonly terminal?: Terminal;
}

/** Shows a session until the user leaves it. */
export async function converse(session: SessionControls, options: Options): Promise<void> {
  const { signal, terminal = new OwnTerminal() } = options;
  const tui = new TUI(terminal);
  const screen = new Screen(tui, session, options, themeOf(options.hasColour));
  tui.addChild(screen);
  tui.setFocus(screen);
  const left = new Promise<void>((leave) => {
    screen.onLeave = leave;
    whenAborted(signal).then(leave);
  });
  const stopWatching = session.watch(() => tui.requestRender());
  const spinning = setInterval(() => {
    screen.frame += 1;
    if (session.view().isBusy) tui.requestRender();
  }, FRAME_MS);
  // A crash must not leave the shell with no cursor.
  const restore = (): void => tui.stop();
  process.once('exit', restore);
  tui.start();

  await left;
  clearInterval(spinning);
  stopWatching();
  screen.isOver = true;
  tui.requestRender();
  // Keys that are still on their way would reach the shell. The last frame is drawn meanwhile.
  await terminal.drainInput();
  process.off('exit', restore);
  restore();
}
