import type { Dialect } from './dialects.ts';
import type { Site } from './edit-sites.ts';

/**
 * Changes a file's text. Each edit adds a call of the target, so that the answer about its callers
 * changes, and carries a serial number, so that no two leave the same content.
 */
export type Edit = (text: string, site: Site, serial: number) => string;

/** Where the line of the file's middle statement starts, which is inside a function's body. */
export function statementOffset(text: string, { statement }: Dialect): number | undefined {
  const found = [...text.matchAll(statement)].filter(({ index }) => !isInDocstring(text, index));
  return found[Math.floor(found.length / 2)]?.index;
}

function isInDocstring(text: string, offset: number): boolean {
  return text.slice(0, offset).split(/"""|'''/).length % 2 === 0;
}

export const addStatement: Edit = (text, { path, name, dialect }, serial) => {
  const offset = statementOffset(text, dialect);
  if (offset === undefined) throw new Error(`${path} has no function body to edit.`);
  const rest = text.slice(offset);
  const indent = rest.slice(0, rest.search(/\S/));
  return `${text.slice(0, offset)}${indent}${dialect.call(name, serial)}\n${rest}`;
};

export const addExport: Edit = (text, site, serial) => site.dialect.withExport(text, site, serial);
