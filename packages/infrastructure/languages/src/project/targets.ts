import { resolvePath } from '@codegenie/formats/paths';
import { type Action, isLiteral } from '@codegenie/formats/projects';
import type { FactsBuilder, Term } from '@codegenie/graph/facts';
import { commandMember, termFor } from './requests.ts';

/** The term for what an action starts, which is unknown unless its words leave no doubt. */
export function targetOf(action: Action, facts: FactsBuilder): Term {
  const { name, folder } = action;
  if (folder === undefined || !isLiteral(name)) return 0;
  switch (action.kind) {
    case 'task': {
      const { runner, member, file } = action;
      if (!isLiteral(`${member} ${file}`)) return 0;
      const owner = file
        ? fileTerm(folder, file, facts)
        : termFor({ kind: 'tasks', runner, folder, member }, facts);
      return facts.terms.member(owner, commandMember(runner, name));
    }
    case 'script':
      return fileTerm(folder, name, facts, action.isNode);
    case 'module':
      return termFor({ kind: 'module', name, folder, isMain: true }, facts);
    case 'program':
      return 0;
  }
}

export function fileTerm(
  folder: string,
  name: string,
  facts: FactsBuilder,
  isNode?: boolean,
): Term {
  return name.startsWith('/')
    ? 0
    : termFor({ kind: 'file', path: resolvePath(folder, name), isNode }, facts);
}

/** The function that a reference such as `app.cli:main` names, with its own name. */
export function entryPointOf(
  reference: string,
  facts: FactsBuilder,
): { term: Term; name: string } | undefined {
  const [, module, path] = /^(\w[\w.]*) ?: ?(\w[\w.]*)(?: ?[[(].*)?$/.exec(reference) ?? [];
  if (!module || !path) return undefined;
  const names = path.split('.');
  const term = names.reduce(
    (owner, name) => facts.terms.member(owner, name),
    termFor({ kind: 'module', name: module, folder: '.', isMain: false }, facts),
  );
  return { term, name: names.at(-1) as string };
}
