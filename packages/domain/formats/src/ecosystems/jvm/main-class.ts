import type { EntryPoint } from '../package.ts';

/** The entry point for a class that a build file names, if the value is a class name at all. */
export function mainClass(
  name: string | undefined,
  source: string,
  command?: string,
): EntryPoint[] {
  if (!name || !/^[\p{L}_][\p{L}\d_.$]*$/u.test(name)) return [];
  return [{ kind: 'main', name, target: name, command, source }];
}
