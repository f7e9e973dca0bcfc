import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { closureOf, groupBy } from '@codegenie/contracts';
import { childEnvironment } from './allowlist.ts';

/** The system closes the guard's input when we end, however that happens. */
const GUARD = `process.stdin.resume().on('close', () => process.kill(-process.argv[1], 'SIGKILL'))`;

/**
 * Has a second process of this Node kill a group if this process dies with no chance to, as by
 * SIGKILL or a second Ctrl-C. Returns the way to dismiss it.
 */
export function guardGroup(leader: number): () => Promise<void> {
  const guard = spawn(process.execPath, ['--eval', GUARD, String(leader)], {
    env: childEnvironment(process.env),
    // Out of reach of the signals that a terminal sends to our own group.
    detached: true,
    shell: false,
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  const gone = new Promise<void>((resolve) => {
    guard.on('error', () => resolve()).on('close', () => resolve());
  });
  return () => {
    guard.kill('SIGKILL');
    return gone;
  };
}

/** Finds also those that have left the group. Only Linux is asked, and elsewhere there are none. */
export function descendantsOf(pid: number): number[] {
  const children = groupBy(processIds(), parentOf);
  return [...closureOf([pid], (member) => children.get(member) ?? [])].slice(1);
}

/** A negative id stands for a group. */
export function killAll(ids: readonly number[]): void {
  for (const id of ids) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // It is gone already.
    }
  }
}

function processIds(): number[] {
  try {
    return readdirSync('/proc').map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

/** By proc_pid_stat(5): the name in brackets, which may hold any, then the state and the parent. */
function parentOf(pid: number): number | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    return Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2]);
  } catch {
    return undefined;
  }
}
