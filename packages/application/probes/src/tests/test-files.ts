import { HEAD_BYTES } from '@codegenie/contracts';
import {
  isInForeignFolder,
  isNamedAsTest,
  plainlyNamedScripts,
  type Source,
  testFolderOf,
} from '@codegenie/formats';

const RUST_TEST = /#\[(?<=^[ \t]*..)(?:\w+::)?(?:test|rstest)\b/m;

/** Generous, since a Rust file's tests are at its end. */
const RUST_FILE_BYTES = 2_000_000;

export async function findTestFiles(source: Source): Promise<string[]> {
  const own = source.files.filter((path) => !isInForeignFolder(path));
  const named = own.filter(isNamedAsTest);
  const rust = [];
  for (const path of own.filter((each) => each.endsWith('.rs'))) {
    const isIntegrationTest = /(?:^|\/)tests\/[^/]+$/.test(path);
    if (isIntegrationTest || (await hasRustTest(source, path))) rust.push(path);
  }
  return [...named, ...plainlyNamedScripts(own, named), ...rust].sort();
}

/** A file of nothing but tests shows one at its start, which spares reading the largest files. */
async function hasRustTest(source: Source, path: string): Promise<boolean> {
  const showsOne = async (bytes: number): Promise<boolean> =>
    RUST_TEST.test(await source.peek(path, bytes));
  return (
    (testFolderOf(path) !== undefined && (await showsOne(HEAD_BYTES))) || showsOne(RUST_FILE_BYTES)
  );
}
