import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Edit, Site } from './site.ts';

const FIXTURE = /(?:^|\/)_*(?:fixtures?|testdata|snapshots)_*\//;
const CODE = /\.(?:[cm]?[jt]sx?|pyi?|go|rs|java|sh|bat|rb)$|(?:^|\/)(?:Makefile|Dockerfile[^/]*)$/;
const PROSE = /\.(?:mdx?|rst|svg)$|(?:^|\/)(?:[A-Z]+(?:\.txt)?|ChangeLog)$/;
const BOOKKEEPING = /[.-]lock(?:\.\w+)?$|(?:^|\/)(?:go\.(?:mod|sum)|\.git\w+|\.\w+ignore)$/;

const COMMENT = /^\s*(?:#|\/\/|;)/;
/** The last word of a line, unless it is a key or a closing tag. */
const VALUE = /(?<!\w|<\/|\\)\w+(?!["']?\s*[:=])(?=\W*$)/;

/** Fixtures, snapshots, templates, data and configuration: a site for each file. */
export function dataSites(root: string, paths: readonly string[]): Site[] {
  return paths
    .filter((path) => isData(path) && lstatSync(join(root, path)).isFile())
    .map((path) => ({
      kind: 'data',
      path,
      name: 'the file',
      edits: valuesIn(readFileSync(join(root, path))),
    }));
}

function isData(path: string): boolean {
  return FIXTURE.test(path) || ![CODE, PROSE, BOOKKEEPING].some((other) => other.test(path));
}

function valuesIn(bytes: Buffer): Edit[] {
  if (!isUtf8(bytes) || bytes.includes(0)) return [];
  // One character for each byte, so that indexes are offsets.
  return [...bytes.toString('latin1').matchAll(/.+/g)].flatMap(({ 0: line, index }) => {
    const value = COMMENT.test(line) ? null : VALUE.exec(line);
    return value ? { start: index + value.index, end: index + value.index + value[0].length } : [];
  });
}
