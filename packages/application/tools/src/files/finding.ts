import { basename, dirname, join } from 'node:path';
import {
  counted,
  groupBy,
  type LineMatch,
  memoized,
  untrustedGlobMatcher,
} from '@codegenie/contracts';
import * as z from 'zod';
import type { Concern } from '../permissions/concerns.ts';
import { concernsOfPath, nameOf } from '../permissions/paths.ts';
import { type Bench, defineTool, plainText, type Tool } from '../tool.ts';
import { missing, pathField, shown, targetOf } from './target.ts';
import { cutLine } from './text.ts';

/* Judgments. */
const MAX_FILES = 300;
const MAX_MATCHES = 100;
const MAX_LINE_LENGTH = 300;

const globField = plainText.optional().describe('such as *.ts, or src/**/*.{ts,tsx}');

export function listTool(bench: Bench): Tool {
  return defineTool({
    name: 'list',
    description:
      'Lists the files below a folder that git does not ignore. If they are many, it counts those of each subfolder.',
    fields: { path: pathField.default('.'), glob: globField },
    plan({ path, glob }) {
      const target = targetOf(path, 'read', bench);
      return {
        ...target,
        async run({ signal }) {
          const kind = bench.disk.kindOf(target.path);
          if (!kind) throw missing(target, bench);
          if (kind !== 'folder') return { content: target.subject };
          const files = (await bench.disk.filesIn(target.path, signal)).filter(matcherOf(glob));
          const entries = files.length > MAX_FILES ? foldersOf(files) : files;
          const lines = entries.map((entry) => join(target.subject, entry));
          return { content: firstOf(lines, MAX_FILES) || 'No file matches.' };
        },
      };
    },
  });
}

/** `isOpen` tells whether a file may be read with no question. */
export function grepTool(bench: Bench, isOpen: (concern: Concern) => boolean): Tool {
  const { disk, places } = bench;
  return defineTool({
    name: 'grep',
    description:
      'Finds the lines that match a Perl-compatible regular expression, in a file or in the files below a folder that git does not ignore.',
    fields: {
      pattern: plainText.min(1),
      path: pathField.default('.'),
      glob: globField,
      ignoreCase: z.boolean().default(false),
    },
    plan({ pattern, path, glob, ignoreCase }) {
      const target = targetOf(path, 'read', bench);
      return {
        ...target,
        async run({ signal }) {
          const kind = disk.kindOf(target.path);
          if (!kind) throw missing(target, bench);
          const file = kind === 'folder' ? undefined : basename(target.path);
          const folder = file ? dirname(target.path) : target.path;
          const isWanted = matcherOf(glob);
          const found = await disk.search(folder, { pattern, ignoreCase, file }, signal);
          const wanted = found.filter((match) => isWanted(match.path));
          const mayShow = memoized(
            (each: string) =>
              !!file || concernsOfPath(join(folder, each), 'read', bench).every(isOpen),
          );
          const lines = told(wanted, mayShow, (each) => nameOf(join(folder, each), places));
          return { content: lines.join('\n') || 'No line matches.' };
        },
      };
    },
  });
}

function told(
  matches: readonly LineMatch[],
  mayShow: (path: string) => boolean,
  named: (path: string) => string,
): string[] {
  const first = matches.slice(0, MAX_MATCHES);
  const lines = first
    .filter(({ path }) => mayShow(path))
    .map(
      ({ path, line, text }) => `${named(path)}:${line}:${cutLine(shown(text), MAX_LINE_LENGTH)}`,
    );
  if (lines.length < first.length)
    lines.push('[Files that need permission to be read are left out.]');
  if (first.length < matches.length) lines.push(more(matches.length - first.length));
  return lines;
}

/** As in `.gitignore`, one with no slash fits at any depth. */
function matcherOf(glob: string | undefined): (path: string) => boolean {
  if (!glob) return () => true;
  return untrustedGlobMatcher([glob.includes('/') ? glob.replace(/^\.\//, '') : `**/${glob}`]);
}

function foldersOf(files: readonly string[]): string[] {
  return [...groupBy(files, (file) => file.replace(/\/.*/s, '/'))].map(([name, { length }]) =>
    name.endsWith('/') ? `${name} (${counted(length, 'file')})` : name,
  );
}

function firstOf(lines: readonly string[], limit: number): string {
  const rest = lines.length > limit ? [more(lines.length - limit)] : [];
  return [...lines.slice(0, limit), ...rest].join('\n');
}

function more(count: number): string {
  return `[${counted(count, 'more', 'more')}. Narrow it by path or glob.]`;
}
