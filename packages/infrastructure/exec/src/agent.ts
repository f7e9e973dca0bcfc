import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import {
  type AgentCommand,
  CodegenieError,
  type RunAgent,
  throwIfAborted,
} from '@codegenie/contracts';
import { redactSecrets } from '@codegenie/sanitizer';
import { openScratch, type Scratch } from '@codegenie/store/scratch';
import { agentEnvironment, githubTokensIn } from './agent-environment.ts';
import { type Environment, locate } from './allowlist.ts';
import { endOf, supervise } from './supervision.ts';

/** Linux takes no argument of 32 pages or more. */
const ARGUMENT_BYTES = 128 * 1024;

interface Needs {
  /** The user's own. */
  readonly env: Environment;
  /** Further values to withhold and to redact, such as the token that `gh` gave. */
  readonly secrets?: readonly string[];
}

export function createAgentRunner({ env, secrets = [] }: Needs): RunAgent {
  return async (agent, { cwd, prompt, signal }) => {
    const executable = executableOf(agent, env);
    const tokens = [...githubTokensIn(env), ...secrets];
    const redact = (text: string): string =>
      redactSecrets(tokens.reduce((rest, token) => rest.replaceAll(token, '[REDACTED]'), text));
    throwIfAborted(signal);
    const scratch = openScratch();
    try {
      const folder = cwd ?? emptyFolderIn(scratch);
      const child = spawn(executable, argumentsOf(agent, prompt, scratch), {
        cwd: folder,
        // A program that believes `PWD` would otherwise work in the user's own tree.
        env: { ...agentEnvironment(env, agent.env, tokens, scratch), PWD: folder },
        // It leads a process group of its own, which can be killed as one.
        detached: true,
        shell: false,
        windowsHide: true,
      });
      const [stdout, stderr] = [endOf(child.stdout), endOf(child.stderr)];
      child.stdin.on('error', () => {}).end(agent.promptVia === 'stdin' ? prompt : undefined);
      const failure = await supervise(child, agent.timeoutSeconds, signal);
      throwIfAborted(signal);
      // Colours would hide a verdict, and could split a secret.
      const plain = (text: string): string => redact(stripVTControlCharacters(text));
      const [output, errors] = [plain(stdout()), plain(stderr())];
      return {
        failure,
        output,
        log: errors ? `${output}\n--- standard error ---\n${errors}` : output,
      };
    } finally {
      scratch.remove();
    }
  };
}

/** Never a relative path, which would lead into the code that the agent is to work on. */
function executableOf({ command: [program = ''] }: AgentCommand, env: Environment): string {
  const isBare = basename(program) === program;
  if (!isBare && !isAbsolute(program)) {
    const message = `The agent's program, ${program}, must be a name on PATH or a whole path.`;
    throw new CodegenieError('command_not_allowed', message);
  }
  const found = locate(basename(program), isBare ? env : { PATH: dirname(program) });
  if (found) return found;
  const problem = isBare ? 'is not on PATH' : 'is missing or not executable';
  throw new CodegenieError(
    'command_not_found',
    `${program} ${problem}. Install it, or choose another agent.`,
  );
}

function argumentsOf(agent: AgentCommand, prompt: string, scratch: Scratch): string[] {
  const { command, promptVia, model, modelArgs } = agent;
  if (promptVia === 'file') scratch.store.write('prompt.md', prompt);
  const values = {
    model: model ?? '',
    prompt: promptVia === 'file' ? join(scratch.path, 'prompt.md') : prompt.replaceAll('\0', ''),
  };
  const words = [...command.slice(1), ...(model === undefined ? [] : modelArgs)];
  if (promptVia !== 'stdin' && !words.some((word) => word.includes('{prompt}'))) {
    words.push('{prompt}');
  }
  // In one pass, so that nothing in a value is taken for a placeholder.
  const filled = words.map((word) =>
    word.replace(/\{(model|prompt)\}/g, (_, name: keyof typeof values) => values[name]),
  );
  const longest = Math.max(0, ...filled.map((word) => Buffer.byteLength(word)));
  if (longest < ARGUMENT_BYTES) return filled;
  throw new CodegenieError(
    'invalid_input',
    `The prompt makes an argument of ${Math.floor(longest / 1024)} KB, and one must be under ${ARGUMENT_BYTES / 1024} KB. Set the agent's prompt_via to stdin or file.`,
  );
}

function emptyFolderIn(scratch: Scratch): string {
  const path = join(scratch.path, 'work');
  mkdirSync(path);
  return path;
}
