// https://www.sphinx-doc.org/en/master/usage/extensions/autodoc.html
import type { References } from './references.ts';

const INCLUDES = new Set(['include', 'literalinclude', 'mdinclude']);

/** How many parts a name has when it leaves out its module. */
const PARTS_WITHOUT_MODULE = new Map([
  ['automodule', 0],
  ...['class', 'exception', 'function', 'decorator', 'data'].map((of) => [`auto${of}`, 1] as const),
  ...['method', 'attribute', 'property'].map((of) => [`auto${of}`, 2] as const),
]);

const SETS_MODULE = /^(?:py:)?(?:current|auto)?module$/;

/** A directive of Sphinx, in reStructuredText or in MyST. `offset` is that of its argument. */
export function readDirective(
  name: string,
  argument: string,
  offset: number,
  references: References,
): void {
  if (INCLUDES.has(name)) references.link(argument, offset);
  if (SETS_MODULE.test(name)) references.currentModule = argument === 'None' ? undefined : argument;
  const parts = PARTS_WITHOUT_MODULE.get(name);
  if (parts === undefined) return;
  // A signature may follow the name.
  const [written = ''] = argument.split('(', 1);
  const { length } = written.split('.');
  const { currentModule } = references;
  if (length > parts) references.pythonObject(written, written, offset);
  else if (length === parts && currentModule)
    references.pythonObject(`${currentModule}.${written}`, written, offset);
}
