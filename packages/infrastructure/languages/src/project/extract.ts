import { counted } from '@codegenie/contracts';
import { FormatError } from '@codegenie/formats/projects';
import { cleaned } from '@codegenie/formats/source';
import {
  type DeclarationIndex,
  type FactsBuilder,
  Declared as Field,
  Flag,
  Kind,
  MODULE,
  Space,
} from '@codegenie/graph/facts';
import { redactSecrets } from '@codegenie/sanitizer';
import type { Extractor } from '../extractor.ts';
import { Unreadable } from '../unreadable.ts';
import { type CommandFile, CommandWriter } from './commands.ts';
import type { Declared } from './declared.ts';
import type { Format } from './format-names.ts';
import { READERS } from './formats.ts';
import { type Place, placeFinder } from './places.ts';
import { commandMember, PACKAGE_MEMBER } from './requests.ts';
import { writeWorkflow } from './workflow.ts';

/** A judgment: a file with more was generated, and finding each in it would take seconds. */
const MAX_COMMANDS = 2000;

export const extractor: Extractor = {
  async extract(text, dialect, facts) {
    const format = dialect as Format;
    try {
      if (format === 'workflow') await writeWorkflow(text, cleaned(text), facts);
      else write(await READERS[format](cleaned(text), format), text, format, facts);
      return -1;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      throw new Unreadable(error.line ? `${error.message} at line ${error.line}` : error.message);
    }
  },
};

function write(
  declared: Declared,
  text: string,
  format: keyof typeof READERS,
  facts: FactsBuilder,
): void {
  if (declared.commands.length > MAX_COMMANDS)
    throw new Unreadable(`more than the limit of ${counted(MAX_COMMANDS, 'command')}`);
  const placeOf = placeFinder(text, format);
  if (declared.package) {
    const { name, description = '', keys } = declared.package;
    const symbol = { name, member: PACKAGE_MEMBER, signature: '', doc: facts.title(description) };
    declare(Kind.package, symbol, placeOf(keys), facts);
  }
  const commands = declared.commands.map((command) => {
    const { runner, name, body, keys } = command;
    const [member, place] = [commandMember(runner, name), placeOf(keys)];
    const signature = body
      .map((line) => redactSecrets(line).replace(/\s+/g, ' ').trim())
      .join('; ');
    const declaration = declare(Kind.command, { name, member, signature, doc: '' }, place, facts);
    return { command, member, place, declaration };
  });
  const file: CommandFile = {
    facts,
    commands: new Map(
      commands.map(({ member, declaration }) => [member, facts.termFor(declaration)]),
    ),
    format,
  };
  for (const { command, place, declaration } of commands) {
    facts.current = declaration;
    new CommandWriter(file, command, place).write();
  }
}

/** Adds a symbol, and the member of the file through which others reach it. */
function declare(
  kind: Kind,
  { name, member, ...prose }: Record<'name' | 'member' | 'signature' | 'doc', string>,
  { start, text }: Place,
  facts: FactsBuilder,
): DeclarationIndex {
  const declaration = facts.declare(facts.title(name), kind, Space.value, MODULE);
  facts.describe(declaration, { start, end: start + text.length, nameAt: start, ...prose });
  const alias = facts.declare(member, Kind.alias, Space.value | Flag.member, MODULE);
  facts.set(alias, Field.value, facts.termFor(declaration));
  return declaration;
}
