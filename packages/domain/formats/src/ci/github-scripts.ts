// https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax#defaultsrun
import { relativePath } from '../paths.ts';
import { isLiteral } from '../shell/words.ts';
import { at, entries, list, text } from '../syntax/fields.ts';
import { loadWorkflow } from './github-actions.ts';

export interface WorkflowScript {
  readonly script: string;
  /** From the repository's root. Undefined if it is not certain, or the script is not for a shell. */
  readonly folder: string | undefined;
}

const SHELL = /^(?:bash|sh|pwsh|powershell|cmd)\b|^\$\{\{/;

/** What the steps of a workflow run, in order. */
export async function workflowScripts(content: string): Promise<WorkflowScript[]> {
  const workflow = await loadWorkflow(content);
  return entries(workflow?.jobs).flatMap(([, job]) => {
    const steps = list(at(job, 'steps'));
    const root = checkoutFolder(steps);
    return steps.flatMap((step) => {
      const script = text(at(step, 'run'));
      if (!script) return [];
      const levels = [step, at(job, 'defaults', 'run'), at(workflow, 'defaults', 'run')];
      const setting = (key: string): string | undefined =>
        levels.map((level) => text(at(level, key))).find(Boolean);
      const isShell = SHELL.test(setting('shell') ?? 'bash');
      return { script, folder: isShell ? within(root, setting('working-directory')) : undefined };
    });
  });
}

/** Where a job puts this repository. Undefined if it checks out only others. */
function checkoutFolder(steps: readonly unknown[]): string | undefined {
  const checkouts = steps.filter((step) => text(at(step, 'uses'))?.startsWith('actions/checkout@'));
  const own = checkouts.find((step) => {
    const repository = text(at(step, 'with', 'repository'));
    return !repository || /\bgithub\.repository\b|\.head\.repo\.full_name\b/.test(repository);
  });
  return own || checkouts.length === 0 ? (text(at(own, 'with', 'path')) ?? '.') : undefined;
}

function within(root: string | undefined, written = '.'): string | undefined {
  const folder = written.replace(/^\$\{\{ *github\.workspace *\}\}/, '.');
  const isPlain = (path: string): boolean => isLiteral(path) && !/^\/|\.\./.test(path);
  return root && isPlain(root) && isPlain(folder) ? relativePath(root, folder) : undefined;
}
