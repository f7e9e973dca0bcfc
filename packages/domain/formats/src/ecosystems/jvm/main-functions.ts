import { isInside, nameOf, resolvePath } from '../../paths.ts';
import type { EntryPointFinder } from '../ecosystem.ts';
import type { EntryPoint } from '../package.ts';

/** A judgment: enough for any hand-written file. */
const FILE_BYTES = 1_000_000;

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|'\\?.'/g;

/** Java 25 also starts a class by an instance method, or by one with no parameters. */
const JAVA_MAIN =
  /(?<!private (?:static )?)\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\b[\s\w]{0,80}(?:\[\]|\.\.\.)[\s\w]{0,80}\))/;
const KOTLIN_TOP_LEVEL_MAIN = /^(?:(?:public|internal|suspend) ){0,2}fun main\s*\(/m;
const KOTLIN_STATIC_MAIN = /@JvmStatic\s+(?:public )?fun main\s*\(/;

/** Java and Kotlin `main` functions, other than those that the manifest names. */
export const mainFunctions: EntryPointFinder = {
  files: ['**/*.{java,kt}'],
  async find(source, pkg, files) {
    const declared = new Set(pkg.entryPoints.map(({ target }) => target));
    const found: EntryPoint[] = [];
    const main = resolvePath(pkg.path, 'src/main');
    for (const path of files) {
      if (!isInside(main, path) || isInside(`${main}/resources`, path)) continue;
      const name = mainClassOf(path, await source.peek(path, FILE_BYTES));
      if (name && !declared.has(name))
        found.push({ kind: 'main', name, target: path, source: path });
    }
    return found;
  },
};

/** The class is taken from the file's name, so a `main` in a nested class goes by the outer one. */
function mainClassOf(path: string, text: string): string | undefined {
  if (!/\bmain\s*\(/.test(text)) return undefined;
  const code = text.replace(COMMENT_OR_STRING, ' ');
  const [stem = '', extension] = nameOf(path).split(/\.(?=\w+$)/);
  const name =
    extension === 'java' ? JAVA_MAIN.test(code) && stem : kotlinClassOf(stem, code, text);
  const packageName = /^[ \t]*package\s+([\w.]+)/m.exec(code)?.[1];
  if (!name) return undefined;
  return packageName ? `${packageName}.${name}` : name;
}

/** https://kotlinlang.org/docs/java-to-kotlin-interop.html#package-level-functions */
function kotlinClassOf(stem: string, code: string, text: string): string | undefined {
  if (!KOTLIN_TOP_LEVEL_MAIN.test(code)) return KOTLIN_STATIC_MAIN.test(code) ? stem : undefined;
  const renamed = /^@file:JvmName\("(\w+)"\)/m.exec(text)?.[1];
  return renamed ?? `${stem.charAt(0).toUpperCase()}${stem.slice(1)}Kt`;
}
