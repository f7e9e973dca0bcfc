import { resolvePath } from '@codegenie/formats/paths';
import { type Action, actionsOf, isLiteral, type Runner } from '@codegenie/formats/projects';
import { type FactsBuilder, Space, type Term, Use } from '@codegenie/graph/facts';
import { redactSecrets } from '@codegenie/sanitizer';
import { isHere, verifiedBy } from './checks.ts';
import type { DeclaredCommand } from './declared.ts';
import type { Format } from './format-names.ts';
import type { Place } from './places.ts';
import { commandMember } from './requests.ts';
import { SiteWriter } from './sites.ts';
import { entryPointOf, targetOf } from './targets.ts';

/** What the commands of one file share. */
export interface CommandFile {
  readonly facts: FactsBuilder;
  /** By `commandMember`. */
  readonly commands: ReadonlyMap<string, Term>;
  readonly format: Format;
}

const PYTHON_RUNNERS = new Set<Runner>(['entry', 'poe', 'pdm']);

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
    for (const { term, word } of verifiedBy(this.#command, actions, this.#file))
      this.#checks.add(Use.verify, term, word);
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
}
