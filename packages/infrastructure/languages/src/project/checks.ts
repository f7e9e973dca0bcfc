import { resolvePath } from '@codegenie/formats/paths';
import { type Action, isLiteral, PLACEHOLDER, taskCommand } from '@codegenie/formats/projects';
import type { FactsBuilder, Term } from '@codegenie/graph/facts';
import type { DeclaredCommand } from './declared.ts';
import type { Format } from './format-names.ts';
import { PACKAGE_MEMBER, termFor } from './requests.ts';
import { fileTerm } from './targets.ts';

const CHECKS = new Set(['test', 'lint', 'typecheck']);

/** Programs that only prepare for a check, so that their operands are not what it checks. */
const HOUSEKEEPING =
  /^(?:rm|rimraf|del|shx|cp|mv|mkdir|touch|cat|tee|chmod|ln|ls|sed|grep|find|git|pip3?|export|set|test|\[+|true|exit|open|docker(?:-compose)?)$/;

/** Each ecosystem's manifests, and the runners and programs that show a command to belong to it. */
const ECOSYSTEMS: readonly { readonly manifests: readonly Format[]; readonly tools: RegExp }[] = [
  { manifests: ['package.json'], tools: /^(?:npm|jest|vitest|mocha|eslint|tsc)$/ },
  {
    manifests: ['pyproject.toml', 'setup.cfg'],
    tools: /^(?:entry|poe|module|pytest|tox|nox|mypy|ruff|pylint|flake8)$/,
  },
  { manifests: ['Cargo.toml'], tools: /^cargo$/ },
  { manifests: ['go.mod'], tools: /^(?:go|golangci-lint)$/ },
  { manifests: ['pom.xml'], tools: /^mvn$/ },
  { manifests: ['settings.gradle', 'settings.gradle.kts'], tools: /^gradle$/ },
];

/** For a check: the files that it names, or else its own package. `word` is how it names each. */
export function verifiedBy(
  command: DeclaredCommand,
  actions: readonly Action[],
  { facts, format }: { readonly facts: FactsBuilder; readonly format: Format },
): { term: Term; word: string }[] {
  if (!isCheck(command)) return [];
  const checks = actions.filter(
    (action) => action.kind !== 'program' || !HOUSEKEEPING.test(action.name),
  );
  const named = checks.flatMap(filesNamedBy);
  const files = named.map(({ folder, name }) => ({
    term: fileTerm(folder, name, facts),
    word: name,
  }));
  const here = checks.filter(isHere);
  // What only hands over to other folders says nothing of its own package.
  if (here.length === 0 && command.body.length > 0) return files;
  const paths = named.map(({ folder, name }) => resolvePath(folder, name));
  const packages = ownManifests(format, here).map(({ name, rivals }) => {
    const manifest = termFor({ kind: 'manifest', name, unless: [...paths, ...rivals] }, facts);
    return { term: facts.terms.member(manifest, PACKAGE_MEMBER), word: '' };
  });
  return [...files, ...packages];
}

/** Whether it happens in the folder and the package of its own file. */
export function isHere(action: Action): boolean {
  return action.folder === '.' && !(action.kind === 'task' && (action.member || action.file));
}

function isCheck({ name, keys, body }: DeclaredCommand): boolean {
  const runs = body.length === 1 ? body[0] : undefined;
  const { purpose } = taskCommand({ name: keys.at(-1) ?? name, words: [], runs, source: '' });
  return CHECKS.has(purpose) && !PLACEHOLDER.test(runs ?? '');
}

/** The operands that have an extension, without the `::test` that pytest allows after one. */
function filesNamedBy(action: Action): { folder: string; name: string }[] {
  const { folder } = action;
  if (action.kind !== 'program' || folder === undefined) return [];
  return action.operands
    .map((operand) => operand.split('::', 1)[0] as string)
    .filter((name) => isLiteral(name) && /[^./]\.\w+$/.test(name))
    .map((name) => ({ folder, name }));
}

/** A Makefile may have several beside it. Unless its tools tell which, each rules out the others. */
function ownManifests(
  format: Format,
  actions: readonly Action[],
): { name: Format; rivals: Format[] }[] {
  const own = ECOSYSTEMS.filter(({ manifests }) => manifests.includes(format));
  const used = ECOSYSTEMS.filter(({ tools }) =>
    actions.some((action) => tools.test(toolOf(action))),
  );
  const certain = own.length > 0 ? own : used;
  const possible = certain.length > 0 ? [] : ECOSYSTEMS;
  return [...certain, ...possible].flatMap((ecosystem) => {
    const rivals = possible.flatMap((other) => (other === ecosystem ? [] : other.manifests));
    return ecosystem.manifests.map((name) => ({ name, rivals }));
  });
}

function toolOf(action: Action): string {
  if (action.kind === 'task') return action.runner;
  return action.kind === 'program' ? action.name : action.kind;
}
