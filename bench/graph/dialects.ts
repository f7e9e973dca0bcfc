import { posix } from 'node:path';
import type { Target } from '../graph-tools.ts';
import type { Language } from '../language.ts';

/** Enough of a language's syntax to choose files and edit them. An edit parses, but may not compile. */
export interface Dialect {
  /** Each captures the name of a function or class at the top of a file. */
  readonly definitions: readonly RegExp[];
  /** Matches from the start of a line before which a statement can go. */
  readonly statement: RegExp;
  /** The word by which imports name a file. */
  readonly moduleName: (path: string) => string;
  readonly imported: (text: string) => string[];
  readonly call: (name: string, argument: number) => string;
  /** Adds an exported function that calls the target. */
  readonly withExport: (text: string, target: Target, serial: number) => string;
}

/** A `return` that opens a block or follows a statement, so never the body of a braceless `if`. */
const RETURN = /(?<=[{};:]\r?\n)[ \t]+return\b|^([ \t]+)(?<=^\1\S.*[\r\n]+\1)return\b/gm;

const javaScript: Dialect = {
  definitions: [
    /^(?:export )?(?:async |abstract )?(?:function|class) (\w+)/gm,
    /^(?:export )?const (\w+) = (?:async )?\(.*=> \{$/gm,
  ],
  statement: RETURN,
  moduleName: fileOrFolder('index'),
  imported: (text) =>
    captures(text, /(?:from |require\()['"]([^'"\n]+)['"]/g).map(fileOrFolder('index')),
  call: (name, argument) => `${name}(${argument});`,
  withExport: (text, { path, name }, serial) => {
    const added = `added${serial}`;
    const definition = `function ${added}(value) {\n  return ${name}(value);\n}\n`;
    const isModule = /\.(?:tsx?|m[jt]s)$/.test(path) || /^(?:import|export)\b/m.test(text);
    if (isModule) return `${text}\nexport ${definition}`;
    return `${text}\n${definition}module.exports.${added} = ${added};\n`;
  },
};

const python: Dialect = {
  definitions: [/^(?:async )?(?:def|class) (\w+)/gm],
  statement: RETURN,
  moduleName: fileOrFolder('__init__'),
  imported: (text) => captures(text, /^(?:from|import) [\w.]*?(\w+)(?: import|$)/gm),
  call: (name, argument) => `${name}(${argument})`,
  withExport: (text, { name }, serial) =>
    `${text}\n\ndef added${serial}(value):\n    return ${name}(value)\n`,
};

const go: Dialect = {
  definitions: [/^func (?!init\b|main\b)(\w+)/gm],
  statement: RETURN,
  moduleName: (path) => posix.basename(path.endsWith('_test.go') ? path : posix.dirname(path)),
  imported: (text) => captures(text, /^(?:import |\t)(?:\w+ )?"\S+\/([\w-]+)"$/gm),
  call: (name, argument) => `${name}(${argument})`,
  withExport: (text, { name }, serial) =>
    `${text}\nfunc Added${serial}(value int) {\n\t${name}(value)\n}\n`,
};

const rust: Dialect = {
  definitions: [/^(?:pub(?:\(\w+\))? )?(?:const |async |unsafe )*fn (?!main\b)(\w+)/gm],
  // Few functions have a `return`.
  statement: /(?<=[{;]\r?\n)[ \t]+let\b/g,
  moduleName: fileOrFolder('mod'),
  imported: (text) =>
    captures(text, /^(?:pub\S* )?use ([^;]+);/gm).flatMap((tree) => captures(tree, /(\w+)/g)),
  call: (name, argument) => `${name}(${argument});`,
  withExport: (text, { name }, serial) =>
    `${text}\npub fn added${serial}(value: u32) {\n    ${name}(value);\n}\n`,
};

const java: Dialect = {
  definitions: [/^(?:public |final |abstract )*class (\w+)/gm],
  statement: RETURN,
  moduleName: (path) => posix.parse(path).name,
  imported: (text) => captures(text, /^import (?:static )?[a-z\d_.]+\.([A-Z]\w*)/gm),
  call: (name, argument) => `new ${name}(${argument});`,
  withExport: (text, { name }, serial) => {
    const end = text.lastIndexOf('\n}') + 1 || text.lastIndexOf('}');
    const method = `public static Object added${serial}(int value) { return new ${name}(value); }`;
    return `${text.slice(0, end)}\n  ${method}\n${text.slice(end)}`;
  },
};

export const DIALECTS: Readonly<Record<Language, Dialect>> = {
  TypeScript: javaScript,
  JavaScript: javaScript,
  Python: python,
  Go: go,
  Rust: rust,
  Java: java,
};

/** Names a module after its file, except for the one that stands for its folder. */
function fileOrFolder(folderFile: string): (path: string) => string {
  return (path) => {
    const { dir, name } = posix.parse(path);
    return name === folderFile ? posix.basename(dir) : name;
  };
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);
}
