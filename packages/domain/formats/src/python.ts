/* What Python's imports and tests need. Unlike the main entry point, it does not load zod. */

export { djangoScripts } from './ecosystems/python/django.ts';
export { installerOf, runWords } from './ecosystems/python/installers.ts';
export type { PythonManifest } from './ecosystems/python/manifest.ts';
export { pythonModulesOf } from './ecosystems/python/modules.ts';
export { parsePipfile } from './ecosystems/python/pipfile.ts';
export { parsePyproject } from './ecosystems/python/pyproject.ts';
export { normalizeName } from './ecosystems/python/requirement.ts';
export { parseRequirementsFile } from './ecosystems/python/requirements-file.ts';
export { parseSetupCfg, parseToolIni } from './ecosystems/python/setup-cfg.ts';
export { parseSetupPy } from './ecosystems/python/setup-py.ts';
export { invocationOf, type Toolchain } from './ecosystems/python/toolchain.ts';
export { isAside } from './place.ts';
