import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Starts a program. `ended` gives its exit code and what it printed. */
export function start([program, ...args], options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  const ended = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...printed }));
  });
  return { child, ended };
}

export const run = (argv, options) => start(argv, options).ended;

/** The standard output of a program that must succeed. */
export async function outputOf(argv, options) {
  const { code, stdout, stderr } = await run(argv, options);
  if (code !== 0) throw new Error(`${argv.join(' ')} exited ${code}:\n${stdout}${stderr}`);
  return stdout;
}
