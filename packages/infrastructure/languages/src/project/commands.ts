import { resolvePath } from '@codegenie/formats/paths';
import {
  type Action,
  actionsOf,
  isLiteral,
  PLACEHOLDER,
  type Runner,
  taskCommand,
} from '@codegenie/formats/projects';
import { type FactsBuilder, Space, type Term, Use } from '@codegenie/graph/facts';
import { redactSecrets } from '@codegenie/sanitizer';
import type { DeclaredCommand } from './declared.ts';
import type { MANIFESTS } from './language.ts';
import type { Place } from './places.ts';
import { commandMember, PACKAGE_MEMBER, termFor } from './requests.ts';
import { SiteWriter } from './sites.ts';
import { entryPointOf, fileTerm, targetOf } from './targets.ts';

/** What the commands of one file share. */
export interface CommandFile {
  readonly facts: FactsBuilder;
  /** By `commandMember`. */
  readonly commands: ReadonlyMap<string, Term>;
  /** The manifests beside it that may declare its package. */
  readonly manifests: readonly (typeof MANIFESTS)[number][];
}

const CHECKS = new Set(['test', 'lint', 'typecheck']);
const PYTHON_RUNNERS = new Set<Runner>(['entry', 'poe', 'pdm']);

/** Programs that only prepare for a check, so that their operands are not what it checks. */
const HOUSEKEEPING =
  /^(?:rm|rimraf|del|shx|cp|mv|mkdir|touch|cat|tee|chmod|ln|ls|sed|grep|find|git|pip3?|export|set|test|\[+|true|exit|open|docker(?:-compose)?)$/;

/** Writes what one command runs and verifies. */
export class CommandWriter {
  readonly #file: CommandFile;
  readonly #command: DeclaredCommand;
  readonly #runs: SiteWriter;
  readonly #checks: SiteWriter;

  constructor(file: CommandFile, command: DeclaredCommand, place: Place) {
    const nameLength = command.keys.at(-1)?.length;
    this.#file = file;
    this.#command = command;
    this.#runs = new SiteWriter(file.facts, place, nameLength);
    this.#checks = new SiteWriter(file.facts, place, nameLength);
  }

  write(): void {
    const { runner, body, scripts = body, needs = [], folder = '.' } = this.#command;
    for (const name of needs) this.#runOwn(runner, name);
    const entry =
      PYTHON_RUNNERS.has(runner) && entryPointOf(redactSecrets(body[0] ?? ''), this.#file.facts);
    if (entry) this.#runs.add(Use.run, entry.term, entry.name, Space.value | Space.static);
    if (runner === 'entry') return;
    const start = isLiteral(folder) && !folder.startsWith('/') ? resolvePath(folder) : undefined;
    const actions = scripts.flatMap((script) => actionsOf(redactSecrets(script), start));
    for (const action of actions) this.#run(action);
    if (this.#isCheck()) this.#verify(actions);
  }

  #run(action: Action): void {
    const { runner, siblingPrefix } = this.#command;
    if (action.kind === 'program') {
      if (siblingPrefix !== undefined)
        this.#runOwn(runner, siblingPrefix + action.name, action.name);
    } else if (action.kind === 'task' && action.runner === runner && isHere(action)) {
      for (const name of this.#namesMatching(action.name)) this.#runOwn(runner, name, action.name);
    } else {
      this.#runs.add(Use.run, targetOf(action, this.#file.facts), action.name);
    }
  }

  #runOwn(runner: Runner, name: string, written = name): void {
    const term = this.#file.commands.get(commandMember(runner, name));
    if (term && name !== this.#command.name) this.#runs.add(Use.run, term, written);
  }

  /** As npm-run-all reads a name that ends in a pattern: `*` stops at a colon, and `**` does not. */
  #namesMatching(pattern: string): string[] {
    const [, start, stars] = /^([^*]*)(\*\*?)$/.exec(pattern) ?? [];
    if (start === undefined) return [pattern];
    const lead = commandMember('npm', start);
    return [...this.#file.commands.keys()]
      .flatMap((member) => (member.startsWith(lead) ? member.slice(lead.length) : []))
      .filter((rest) => stars === '**' || !rest.includes(':'))
      .map((rest) => start + rest);
  }

  #isCheck(): boolean {
    const { name, keys, body } = this.#command;
    const runs = body.length === 1 ? body[0] : undefined;
    const { purpose } = taskCommand({ name: keys.at(-1) ?? name, words: [], runs, source: '' });
    return CHECKS.has(purpose) && !PLACEHOLDER.test(runs ?? '');
  }

  #verify(actions: readonly Action[]): void {
    const { facts, manifests } = this.#file;
    const checks = actions.filter(
      ({ kind, name }) => kind !== 'program' || !HOUSEKEEPING.test(name),
    );
    const named = checks.flatMap(filesNamedBy);
    for (const { folder, name } of named)
      this.#checks.add(Use.verify, fileTerm(folder, name, facts), name);
    // What only hands over to other folders says nothing of its own package.
    const needsOthers = checks.length === 0 && this.#command.body.length === 0;
    if (!checks.some(isHere) && !needsOthers) return;
    const unless = named.map(({ folder, name }) => resolvePath(folder, name));
    const packages = manifests.map((name) =>
      facts.terms.member(termFor({ kind: 'manifest', name, unless }, facts), PACKAGE_MEMBER),
    );
    for (const term of packages) this.#checks.add(Use.verify, term, '');
  }
}

function isHere(action: Action): boolean {
  return action.folder === '.' && !(action.kind === 'task' && (action.member || action.file));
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
