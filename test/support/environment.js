// biome-ignore lint/style/noRestrictedImports: jest runs every suite in such a context.
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Not `Date` or the timers, which a test may replace. */
const BUILT_INS = [
  'Array',
  'ArrayBuffer',
  'Boolean',
  'Error',
  'Float64Array',
  'Int32Array',
  'JSON',
  'Map',
  'Math',
  'Number',
  'Object',
  'Promise',
  'Reflect',
  'RegExp',
  'Set',
  'String',
  'Symbol',
  'Uint8Array',
  'Uint16Array',
  'Uint32Array',
  'WeakMap',
  'WeakSet',
];

/** For each source file, which of its counters this worker has reported as reached. */
const reported = new Map();

/** Jest's environment for Node, without two costs that every suite would pay. */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    // In a `vm` context each read of a global is a call into Node. That of a constant is not.
    runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis;`, this.getVmContext());
  }

  handleTestEvent({ name }) {
    if (name === 'run_finish') dropKnownCoverage(this.global.__coverage__ ?? {});
  }
}

/**
 * Jest copies, sends and merges the maps of every file that a suite loads. A file in which the suite
 * reached nothing new cannot change what is covered, only how many times.
 */
function dropKnownCoverage(coverage) {
  for (const [path, { s, f, b }] of Object.entries(coverage)) {
    const counts = [s, f, b].flatMap(Object.values).flat();
    const known = reported.get(path);
    const reached = counts.map((count, at) => count > 0 || Boolean(known?.[at]));
    if (known?.every((was, at) => was === reached[at])) delete coverage[path];
    else reported.set(path, reached);
  }
}
