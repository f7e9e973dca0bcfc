import { memorySnapshot } from '@codegenie/contracts';
import { openSource } from '../../source.ts';
import { mainFunctions } from './main-functions.ts';

async function mainsIn(path, text, entryPoints = []) {
  const source = openSource(memorySnapshot({ [path]: text }));
  const found = await mainFunctions.find(source, { path: '.', entryPoints }, [path]);
  return found.map(({ name }) => name);
}

test.each([
  ['App.java', 'package a.b;\nclass App { public static void main(String[] args) {} }', 'a.b.App'],
  ['App.java', 'class App { static public void main(final String... args) {} }', 'App'],
  ['App.java', 'void main() {}', 'App'],
  ['app.kt', 'package a\n\nsuspend fun main() {}', 'a.AppKt'],
  ['app.kt', '@file:JvmName("Tool")\nfun main(args: Array<String>) {}', 'Tool'],
  ['App.kt', 'object App {\n  @JvmStatic\n  fun main(args: Array<String>) {}\n}', 'App'],
])('%s holding %j starts as %s', async (name, text, expected) => {
  expect(await mainsIn(`src/main/java/${name}`, text)).toEqual([expected]);
});

test.each([
  ['src/main/java/A.java', '/** public static void main(String[] args) */ class A {}'],
  ['src/main/java/A.java', 'class A { String s = "void main(String[] a)"; }'],
  ['src/main/java/A.java', 'class A { void main(int count) {} private void main() {} }'],
  ['src/main/kotlin/A.kt', 'class A {\n  fun main() {}\n}'],
  ['src/test/resources/src/main/A.java', 'void main() {}'],
])('%s holding %j is no program', async (path, text) => {
  expect(await mainsIn(path, text)).toEqual([]);
});

test('a class that the manifest names is not listed again', async () => {
  expect(await mainsIn('src/main/java/A.java', 'void main() {}', [{ target: 'A' }])).toEqual([]);
});
