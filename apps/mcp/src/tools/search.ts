import { fieldsOf } from '@codegenie/sdk/serving';
import { listOf } from '../reply/answer.ts';
import type { Tool } from '../tool.ts';
import { defineQuestion, nameIn, words } from './question.ts';

export async function searchTool(): Promise<Tool> {
  return defineQuestion({
    name: 'search',
    description:
      'Ranked search of symbols, files and docs by words, for when you do not know the exact name or want a definition first. Splits camelCase and stems. No regex: use grep for exact text.',
    fields: await fieldsOf('search'),
    async ask(input, repo, options) {
      const { results, total } = await repo.search(input, options);
      const rows = listOf(
        `The best of ${total}`,
        results,
        ({ id, kind, kindName, path, line, snippet, snippetLine }) => ({
          text: words(
            `${path}:${line ?? snippetLine}`,
            kindName,
            nameIn(id),
            snippet && `| ${snippet}`,
          ),
          data: { id, kind, line: line ?? snippetLine, snippet },
        }),
        Infinity,
      );
      return {
        text: total === 0 ? 'Nothing matches.' : '',
        data: { total },
        lists: { results: rows },
      };
    },
  });
}
