/* What resolving a Python import needs. Unlike the main entry point, it does not load zod. */

export type { PythonManifest } from './ecosystems/python/manifest.ts';
export { parsePyproject } from './ecosystems/python/pyproject.ts';
export { normalizeName } from './ecosystems/python/requirement.ts';
export { parseRequirementsFile } from './ecosystems/python/requirements-file.ts';
export { parseSetupCfg, parseToolIni } from './ecosystems/python/setup-cfg.ts';
export { parseSetupPy } from './ecosystems/python/setup-py.ts';
export { isAside } from './place.ts';
