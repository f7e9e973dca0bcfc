import { fitRow, type Row, summarize } from '@codegenie/sdk/text';
import { listOf } from '../reply/answer.ts';
import type { Tool } from '../tool.ts';
import { defineQuestion } from './question.ts';

/** A judgment. */
const ROW_LENGTH = 400;

export function factsTool(): Tool {
  return defineQuestion({
    name: 'repo_facts',
    description:
      'What this repository is made of: languages, packages, frameworks, entry points, CI, and the exact commands to install, build, test and lint. Quicker than reading manifests.',
    fields: {},
    async ask(_, repo, options) {
      const { title, subtitle, about, facts, commands, warnings, footer } = summarize(
        await repo.gather({ gitignore: false, ifChanged: true, allowUnsaved: true }, options),
      );
      const lineOf = (separator: string) => (row: Row) =>
        `${row.label}: ${fitRow(row, ROW_LENGTH, { separator })}`;
      const text = [`${title}, ${subtitle}`, about?.slice(0, ROW_LENGTH), footer]
        .filter(Boolean)
        .join('\n');
      return {
        text,
        data: { summary: text },
        lists: {
          facts: listOf('Facts', facts, lineOf(', '), Infinity),
          commands: listOf('Commands', commands, lineOf('  ·  '), Infinity),
          warnings: listOf('Warnings', warnings, String),
        },
      };
    },
  });
}
