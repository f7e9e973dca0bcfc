import type { Target } from '../graph-tools.ts';

/**
 * Changes a file's text. Each edit adds a call of the target, so that the answer about its callers
 * changes, and carries a serial number, so that no two leave the same content.
 */
export type Edit = (text: string, target: Target, serial: number) => string;

/** A `return` that opens a block or follows a statement, so never the body of a braceless `if`. */
const RETURN = /(?<=[{};:]\r?\n)[ \t]+return\b|^([ \t]+)(?<=^\1\S.*[\r\n]+\1)return\b/gm;

/** Where the line of the file's middle `return` starts, which is inside a function's body. */
export function returnOffset(text: string): number | undefined {
  const returns = [...text.matchAll(RETURN)].filter(({ index }) => !isInDocstring(text, index));
  return returns[Math.floor(returns.length / 2)]?.index;
}

function isInDocstring(text: string, offset: number): boolean {
  return text.slice(0, offset).split(/"""|'''/).length % 2 === 0;
}

export const addStatement: Edit = (text, { path, name }, serial) => {
  const offset = returnOffset(text);
  if (offset === undefined) throw new Error(`${path} has no function body to edit.`);
  const indent = text.slice(offset, text.indexOf('return', offset));
  const statement = `${name}(${serial})${path.endsWith('.py') ? '' : ';'}`;
  return `${text.slice(0, offset)}${indent}${statement}\n${text.slice(offset)}`;
};

export const addExport: Edit = (text, { path, name }, serial) => {
  const added = `added${serial}`;
  if (path.endsWith('.py')) return `${text}\n\ndef ${added}(value):\n    return ${name}(value)\n`;
  const definition = `function ${added}(value) {\n  return ${name}(value);\n}\n`;
  const isModule = /\.(?:tsx?|m[jt]s)$/.test(path) || /^(?:import|export)\b/m.test(text);
  if (isModule) return `${text}\nexport ${definition}`;
  return `${text}\n${definition}module.exports.${added} = ${added};\n`;
};
