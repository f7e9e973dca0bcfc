import { unique } from '@codegenie/contracts';
import { versionText } from '../version-text.ts';
import { importRootsInIni } from './import-roots.ts';
import { type IniSection, parseIni } from './ini.ts';
import { declareAll, MYPY_TARGET_KEYS, type PythonManifest, type Script } from './manifest.ts';

/* https://setuptools.pypa.io/en/latest/userguide/declarative_config.html */

/** Tools that keep their settings in any shared INI file, with the section that each reads. */
const TOOL_SECTION =
  /^(?:tool:|tox:)?(pytest|tox|testenv|mypy|flake8|isort|pylint|coverage)(?:$|[:.])/;

export function parseSetupCfg(content: string, path: string): PythonManifest {
  const sections = parseIni(content);
  const [metadata, options] = [sections.get('metadata'), sections.get('options')];
  const name = literal(metadata, 'name');
  if (!name && !options) return toolSettings(sections, path);
  return {
    ...toolSettings(sections, path),
    kind: 'library',
    name,
    version: literal(metadata, 'version'),
    description: literal(metadata, 'description'),
    python: versionText(literal(options, 'python_requires')),
    backend: 'setuptools',
    requirements: [
      ...declareAll(specifiers(options?.get('install_requires')), path),
      ...[...(sections.get('options.extras_require') ?? [])].flatMap(([extra, lines]) =>
        declareAll(specifiers(lines), path, { kind: 'extra', name: extra }),
      ),
    ],
    scripts: scriptsOf(sections.get('options.entry_points')),
  };
}

/** A file such as tox.ini, which holds only the settings of tools. */
export function parseToolIni(content: string, path: string): PythonManifest {
  return toolSettings(parseIni(content), path);
}

function toolSettings(sections: ReadonlyMap<string, IniSection>, path: string): PythonManifest {
  const tools = [...sections.keys()].flatMap((name) => TOOL_SECTION.exec(name)?.[1] ?? []);
  return {
    path,
    kind: 'settings',
    configures: unique(tools.map((tool) => (tool === 'testenv' ? 'tox' : tool))),
    importRoots: importRootsInIni(sections, path),
    hasMypyTargets: MYPY_TARGET_KEYS.some((key) => sections.get('mypy')?.has(key)),
  };
}

/** Undefined for a value that the build fetches from code or from another file. */
function literal(section: IniSection | undefined, key: string): string | undefined {
  const value = section?.get(key)?.join(' ');
  return value && !/^(?:attr|file):/.test(value) ? value : undefined;
}

function specifiers(lines: readonly string[] = []): string[] {
  return lines.flatMap((line) => line.split(/\s#/, 1));
}

function scriptsOf(entryPoints: IniSection | undefined): Script[] {
  return ['console_scripts', 'gui_scripts']
    .flatMap((group) => entryPoints?.get(group) ?? [])
    .flatMap((line) => {
      const [name, target] = line.split('=').map((part) => part.trim());
      return name && target ? [{ name, target }] : [];
    });
}
