import { folderOf, nameOf } from '@codegenie/formats/paths';

/** The member that a type has if its values are functions. */
export const CALL_NAME = '@call';

/** `b` for `a/b.rs` and for `a/b/mod.rs`. */
export function moduleNameOf(path: string): string {
  const name = nameOf(path);
  return name === 'mod.rs' ? nameOf(folderOf(path)) : name.replace(/\.rs$/, '');
}

/** That of a file that is there for tests. */
export const TEST_DIALECT = 'rs-test';
