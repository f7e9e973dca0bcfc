import { memoized } from '@codegenie/contracts';
import { childOf, folderOf, nameOf } from '@codegenie/formats/paths';
import type { Source } from '@codegenie/formats/source';

/** The Go files of a repository, as `go` divides them. */
export interface Tree {
  /** The folders with Go files directly in them. */
  readonly packages: ReadonlySet<string>;
  /** Whether it has a go.mod, even one that is empty or cannot be read. */
  isModule(folder: string): boolean;
  /** The folder of the nearest module. */
  moduleOf(folder: string): string | undefined;
  /** The outermost folder of vendored packages that a folder is in. */
  vendorOf(folder: string): string | undefined;
}

export function indexTree(source: Source): Tree {
  const isModule = (folder: string): boolean => source.has(childOf(folder, 'go.mod'));
  const moduleOf = memoized((folder: string): string | undefined => {
    if (isModule(folder)) return folder;
    return folder === '.' ? undefined : moduleOf(folderOf(folder));
  });
  // Deeper in a module, `vendor` is a name like any other.
  const mayVendor = (folder: string): boolean => (moduleOf(folder) ?? folder) === folder;
  const vendorOf = memoized((folder: string): string | undefined => {
    if (folder === '.') return undefined;
    const parent = folderOf(folder);
    const isVendor = nameOf(folder) === 'vendor' && mayVendor(parent);
    return vendorOf(parent) ?? (isVendor ? folder : undefined);
  });
  const packages = new Set(source.files.filter((path) => path.endsWith('.go')).map(folderOf));
  return { packages, isModule, moduleOf, vendorOf };
}
