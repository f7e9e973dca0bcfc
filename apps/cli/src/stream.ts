import type { Output } from './terminal.ts';

/** Lets `produce` write at the reader's pace. A reader that leaves early, as `head` does, ends it. */
export async function streamTo(
  stdout: Output,
  produce: (write: (text: string) => Promise<void>) => Promise<void>,
): Promise<void> {
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => {
      // Waiting for a turn of the event loop lets Ctrl-C be heard.
      const proceed = (): unknown => setImmediate(resolve);
      const hasRoom = stdout.write(text, (error) => (error ? reject(error) : proceed()));
      if (hasRoom !== false) proceed();
    });
  try {
    await produce(write);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
