import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mainLanguage } from '../language.ts';
import { trackedFiles, writeInto } from '../repository.ts';

/** The calling file, the defining file, and the bare name of the definition. */
export type Call = readonly [from: string, to: string, name: string];

/** What an oracle prints. */
export interface Truth {
  readonly files: readonly string[];
  readonly calls: readonly Call[];
  /** Names whose target it cannot fix (untyped receiver, interface, variable): never scored. */
  readonly open: readonly (readonly [from: string, name: string])[];
}

export interface TruthOptions {
  /** Holds `<repository name>.json`, which is reused when it is there. */
  readonly folder: string;
  /** An interpreter that has Jedi. */
  readonly python: string;
}

export function truthOf(root: string, { folder, python }: TruthOptions): Truth {
  const name = `${basename(root)}.json`;
  if (!existsSync(join(folder, name))) writeInto(folder, name, askOracle(root, python));
  return JSON.parse(readFileSync(join(folder, name), 'utf8'));
}

function askOracle(root: string, python: string): string {
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  const node = (...args: string[]): string =>
    run(process.execPath, ...process.execArgv, '--max-old-space-size=8192', ...args);

  const language = mainLanguage(trackedFiles(root));
  switch (language) {
    case 'TypeScript':
    case 'JavaScript':
      return node(oracle('compiler-oracle.ts'), root, language);
    case 'Python':
      return run(python, oracle('jedi_oracle.py'), root);
    case 'Go':
      return run('go', 'run', oracle('go_oracle.go'), root);
    case 'Rust':
      return node(oracle('rust-oracle.ts'), root);
    case 'Java':
      return run('java', oracle('JavacOracle.java'), root);
  }
}

function oracle(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
