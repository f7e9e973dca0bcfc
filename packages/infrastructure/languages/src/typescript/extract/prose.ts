import type { Stretch } from '@codegenie/graph';
import type { Node } from 'oxc-parser';
import type { ParsedScript } from '../parse/index.ts';

/** The comments, strings and JSX text of a script, in order. */
export function proseIn({ program, comments }: ParsedScript): Stretch[] {
  const stretches: Stretch[] = comments.map(({ start, end }) => ({ start, end, kind: 'comment' }));
  const waiting: unknown[] = [program];
  while (waiting.length > 0) {
    const node = waiting.pop() as Node | null;
    if (typeof node !== 'object' || node === null) continue;
    const isText =
      node.type === 'TemplateElement' ||
      node.type === 'JSXText' ||
      (node.type === 'Literal' && (typeof node.value === 'string' || 'regex' in node));
    if (isText) stretches.push({ start: node.start, end: node.end, kind: 'string' });
    else for (const child of Object.values(node)) waiting.push(child);
  }
  return stretches.sort((a, b) => a.start - b.start);
}
