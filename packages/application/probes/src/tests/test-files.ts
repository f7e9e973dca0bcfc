import { HEAD_BYTES } from '@codegenie/contracts';
import {
  isInForeignFolder,
  isNamedAsTest,
  mayServeTests,
  plainlyNamedScripts,
  runsAsJavaTest,
  type Source,
  testFolderOf,
} from '@codegenie/formats';

const RUST_TEST = /#\[(?<=^[ \t]*..)(?:\w+::)?(?:test|rstest)\b/m;
const JAVA_TEST = /@(?:\w+\.)*\w*Test(?:Factory|Template)?\b/;
const JAVA_TYPE = /^(?:[a-z]+ ){0,4}(?:class|@?interface|enum|record) [^{]{1,500}/m;

/** Generous, since a Rust file's tests are at its end. */
const FILE_BYTES = 2_000_000;

export async function findTestFiles(source: Source): Promise<string[]> {
  const own = source.files.filter((path) => !isInForeignFolder(path));
  const named = own.filter(isNamedAsTest);
  const rust = [];
  for (const path of own.filter((each) => each.endsWith('.rs'))) {
    const isIntegrationTest = /(?:^|\/)tests\/[^/]+$/.test(path);
    if (isIntegrationTest || (await hasRustTest(source, path))) rust.push(path);
  }
  const run = [];
  for (const path of named) if (!(await servesTests(source, path))) run.push(path);
  return [...run, ...plainlyNamedScripts(own, named), ...rust].sort();
}

/** A Java class such as `TestServer` or `AbstractCacheTests` is named as a test, and may be none. */
async function servesTests(source: Source, path: string): Promise<boolean> {
  if (!path.endsWith('.java') || !mayServeTests(path)) return false;
  const text = await source.peek(path, FILE_BYTES);
  const declaration = JAVA_TYPE.exec(text)?.[0];
  return declaration !== undefined && !runsAsJavaTest(path, declaration, JAVA_TEST.test(text));
}

/** A file of nothing but tests shows one at its start, which spares reading the largest files. */
async function hasRustTest(source: Source, path: string): Promise<boolean> {
  const showsOne = async (bytes: number): Promise<boolean> =>
    RUST_TEST.test(await source.peek(path, bytes));
  return (testFolderOf(path) !== undefined && (await showsOne(HEAD_BYTES))) || showsOne(FILE_BYTES);
}
