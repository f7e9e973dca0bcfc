import { type Site, statementOffset } from './edit-sites.ts';

/**
 * Changes a file's text. Each edit adds a call of the target, so that the answer about its callers
 * changes, and carries a serial number, so that no two leave the same content.
 */
export type Edit = (text: string, site: Site, serial: number) => string;

export const addStatement: Edit = (text, { path, name, dialect }, serial) => {
  const offset = statementOffset(text, dialect);
  if (offset === undefined) throw new Error(`${path} has no function body to edit.`);
  const rest = text.slice(offset);
  const indent = rest.slice(0, rest.search(/\S/));
  return `${text.slice(0, offset)}${indent}${dialect.call(name, serial)}\n${rest}`;
};

export const addExport: Edit = (text, site, serial) => site.dialect.withExport(text, site, serial);
