import type { PythonManifest } from './manifest.ts';

const IMPORTS_A_BUILD_TOOL = /^[ \t]*(?:from|import) (?:setuptools|distutils|skbuild)\b/m;

/** Only as the first argument: further on, `name=` may belong to another call. */
const LITERAL_NAME = /^[ \t]*(?:setuptools\.)?setup\(\s*name ?= ?["']([\w.-]+)["']\s*[,)]/m;

/** It is code, and is never run. Undefined for an ordinary module that has this name. */
export function parseSetupPy(content: string, path: string): PythonManifest | undefined {
  if (!IMPORTS_A_BUILD_TOOL.test(content)) return undefined;
  return { path, kind: 'library', backend: 'setuptools', name: LITERAL_NAME.exec(content)?.[1] };
}
