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

const COMPILER_ORACLE = fileURLToPath(new URL('compiler-oracle.ts', import.meta.url));
const JEDI_ORACLE = fileURLToPath(new URL('jedi_oracle.py', import.meta.url));

export function truthOf(root: string, { folder, python }: TruthOptions): Truth {
  const name = `${basename(root)}.json`;
  if (!existsSync(join(folder, name))) writeInto(folder, name, askOracle(root, python));
  return JSON.parse(readFileSync(join(folder, name), 'utf8'));
}

function askOracle(root: string, python: string): string {
  const language = mainLanguage(trackedFiles(root));
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  if (language === 'Python') return execFileSync(python, [JEDI_ORACLE, root], options);
  const flags = [...process.execArgv, '--max-old-space-size=8192'];
  return execFileSync(process.execPath, [...flags, COMPILER_ORACLE, root, language], options);
}
