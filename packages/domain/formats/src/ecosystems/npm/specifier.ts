/** A package's name, and what follows its `@`: a range, a version or any other specifier. */
export interface Descriptor {
  readonly name: string;
  readonly specifier: string;
}

/** Splits `name@specifier`. The name may have a scope, and the specifier may be missing. */
export function splitDescriptor(descriptor: string): Descriptor {
  const at = descriptor.indexOf('@', 1);
  if (at === -1) return { name: descriptor, specifier: '' };
  return { name: descriptor.slice(0, at), specifier: descriptor.slice(at + 1) };
}

/** The real package behind `npm:name@range`, `npm:name` or pnpm's `workspace:name@range`. */
export function aliasTarget(specifier: string): Descriptor | undefined {
  if (/^workspace:.+@/.test(specifier)) {
    const target = splitDescriptor(specifier.slice('workspace:'.length));
    return { name: target.name, specifier: `workspace:${target.specifier}` };
  }
  // Yarn also writes a plain range as `npm:^1.0.0`.
  const isAlias = /^npm:(?:[@a-z]|.+@)/i.test(specifier);
  return isAlias ? splitDescriptor(specifier.slice('npm:'.length)) : undefined;
}

/** The relative path of the folder that a specifier names. An archive is not a folder. */
export function folderIn(specifier: string): string | undefined {
  const path = /^(?:(?:file|link|portal):(?!\/)|(?:workspace:)?(?=\.))(.*)/.exec(specifier)?.[1];
  return path === undefined || /\.(?:tgz|tar|tar\.gz)$/.test(path) ? undefined : path;
}
