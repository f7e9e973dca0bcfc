import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { cleanEnv, folderWith } from './repository.ts';

/** Two calls in `pay.py` that only a server could resolve, and the place of their target. */
export const SHOP = {
  'cart.py': 'class Cart:\n    def total(self): ...\n',
  'pay.py': 'def pay(cart):\n    cart.total()\n    cart.total()\n',
};

const PRELUDE = `#!${process.execPath}
const { appendFileSync } = require('node:fs');
const note = (pid) => appendFileSync(__dirname + '/pids', pid + '\\n');
const stay = () => setInterval(() => {}, 1000);
process.on('SIGTERM', () => {});
function startHelper(options) {
  const code = 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 60000)';
  note(require('node:child_process').spawn(process.execPath, ['-e', code], options).pid);
}
function send(message) {
  const body = JSON.stringify({ jsonrpc: '2.0', ...message });
  process.stdout.write('Content-Length: ' + Buffer.byteLength(body) + '\\r\\n\\r\\n' + body);
}
const total = ({ textDocument }) => ({
  uri: new URL('cart.py', textDocument.uri).href,
  range: { start: { line: 1, character: 8 }, end: { line: 1, character: 13 } },
});
/** A handler that returns nothing leaves its request unanswered. */
function serve(own) {
  const handlers = {
    initialize: () => ({ capabilities: { definitionProvider: true } }),
    shutdown: () => null,
    exit: () => process.exit(0),
    ...own,
  };
  let text = '';
  process.stdin.setEncoding('latin1').on('data', (more) => {
    text += more;
    for (let head; (head = /^Content-Length: (\\d+)\\r\\n\\r\\n/.exec(text)); ) {
      const end = head[0].length + Number(head[1]);
      if (text.length < end) return;
      const { id, method = '', params } = JSON.parse(text.slice(head[0].length, end));
      text = text.slice(end);
      try {
        const result = handlers[method.split('/').pop()]?.(params);
        if (id !== undefined && result !== undefined) send({ id, result });
      } catch (error) {
        send({ id, error });
      }
    }
  });
}
note(process.pid);
`;

/** A script in the place of a language server, and an environment in which no real one is found. */
export function fakeServer(script, { name = 'pyright-langserver', folder = folderWith() } = {}) {
  folder.write({ [`bin/${name}`]: PRELUDE + script });
  chmodSync(folder.path(`bin/${name}`), 0o755);
  const pids = () => (folder.has('bin/pids') ? folder.read('bin/pids').match(/\d+/g) : []) ?? [];
  return {
    env: { ...cleanEnv(), PATH: [folder.path('bin'), gitOnly()].join(delimiter) },
    /** Its own, and those of its helpers. */
    pids,
    /** The processes that are still there a few seconds from now. */
    async survivors() {
      await until(() => !pids().some(isAlive), 3000);
      return pids().filter(isAlive);
    },
  };
}

/** A folder for PATH that has git and nothing else. */
export function gitOnly() {
  const folder = folderWith();
  const candidates = process.env.PATH.split(delimiter).map((each) => `${each}/git`);
  folder.link('git', candidates.find(existsSync));
  return folder.root;
}

export async function until(isTrue, milliseconds = 30_000) {
  for (const end = Date.now() + milliseconds; !isTrue() && Date.now() < end; )
    await new Promise((wake) => setTimeout(wake, 20));
}

/** In a container, nothing may reap an orphan that is dead. */
function isAlive(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
