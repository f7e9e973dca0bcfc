/** The files that can declare a package. Each is a dialect of its own name. */
export const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'setup.cfg',
  'Cargo.toml',
  'go.mod',
  'pom.xml',
  'settings.gradle',
  'settings.gradle.kts',
] as const;

export type Format = (typeof MANIFESTS)[number] | 'make' | 'just' | 'task' | 'workflow';
