import Sequencer from '@jest/test-sequencer';

/**
 * Without timings jest goes by the size of the file, so a short and slow suite would run last and
 * alone. The tests of the built product follow it: they mostly load no source, so the other workers
 * do not instrument the same files at the same time.
 */
const FIRST = [/^packages\/sdk\/test\/graph-incremental\./, /^test\/installs\./, /^test\//];

function rankOf({ path, context }) {
  const fromRoot = path.slice(context.config.rootDir.length + 1);
  const at = FIRST.findIndex((pattern) => pattern.test(fromRoot));
  return at === -1 ? FIRST.length : at;
}

export default class SlowestFirst extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
