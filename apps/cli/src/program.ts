import { type CommandEntry, catalog, version } from '@codegenie/sdk/catalog';
import { countIn, type RunRequest } from '@codegenie/sdk/terminal';
import { Command, InvalidArgumentError, Option } from 'commander';
import { arrangeHelp, withHelpAsFlag } from './help.ts';
import type { Output } from './terminal.ts';

export interface GlobalOptions {
  readonly root?: string | undefined;
  readonly json?: boolean;
  readonly long?: boolean;
  readonly verbose?: boolean;
  readonly set?: readonly string[];
}

/** These are no use cases: they serve or use them, until they are stopped. */
type Serving = ServingAgents | ServingDashboard | Running;

export interface ServingDashboard extends GlobalOptions {
  readonly method: 'dashboard';
  readonly port?: number;
}

export interface ServingAgents extends GlobalOptions {
  readonly method: 'mcp';
  readonly tools: 'default' | 'all';
  readonly allow?: readonly string[];
}

export interface Running extends GlobalOptions, Omit<RunRequest, 'root' | 'json'> {
  readonly method: 'run';
  readonly list?: boolean;
}

export interface Invocation extends GlobalOptions {
  readonly method: CommandEntry['method'];
  readonly streams: boolean;
  readonly input: Readonly<Record<string, unknown>>;
}

/** Throws a `CommanderError` for wrong usage, and after printing the help or the version. */
export function parseArguments(
  argv: readonly string[],
  stdout: Output,
  stderr: Output,
): Invocation | Serving {
  const program = new Command('codegenie')
    .description('Tells people and coding agents what is true of a repository.')
    .option('--root <folder>', 'work on this folder, not the repository around the current one')
    .option('--json', 'print one JSON value, errors included')
    .option('--long', 'print long lists in full')
    .option('--set <key=value>', 'override a setting; may be repeated', append)
    .option('--verbose', 'log each step to standard error')
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: () => {},
    });

  const invocations: (Invocation | Serving)[] = [];
  for (const entry of catalog) {
    const command = declare(program, entry);
    command.action(() => void invocations.push(invocationOf(entry, command, program.opts())));
  }
  program
    .command('mcp')
    .description(
      'serve coding agents over the Model Context Protocol, on standard input and output',
    )
    .addOption(
      new Option('--tools <set>', 'the eight for coding, or also those of the pipeline')
        .choices(['default', 'all'])
        .default('default'),
    )
    .option('--allow <folder>', 'let calls name paths in this folder too; may be repeated', append)
    .action((own) => void invocations.push({ ...program.opts(), ...own, method: 'mcp' }));
  program
    .command('dashboard')
    .description('serve a page that shows the repository, to this machine alone, and print its URL')
    .option('--port <number>', 'the port to listen on; 0 for any free one', portOf)
    .action((own) => void invocations.push({ ...program.opts(), ...own, method: 'dashboard' }));
  declareRun(program).action((words: readonly string[], own) => {
    const task = words.join(' ').trim() || undefined;
    invocations.push({ ...program.opts(), ...own, task, method: 'run' });
  });
  arrangeHelp(program);
  program.parse(withHelpAsFlag(argv), { from: 'user' });
  return invocations[0] ?? program.help({ error: true });
}

function declare(program: Command, entry: CommandEntry): Command {
  const command = entry.command.split(' ').reduce((parent, word) => {
    const known = parent.commands.find((child) => child.name() === word);
    return known ?? parent.command(word);
  }, program);
  command.summary(entry.summary).description(entry.summary);

  for (const { syntax, description } of entry.arguments) command.argument(syntax, description);
  if (entry.method === 'gather') command.argument('[path]', 'the same as --root');
  for (const { syntax, description, choices, isNumber } of entry.options) {
    const option = new Option(syntax, description);
    if (isNumber) option.argParser(numberOf);
    command.addOption(choices ? option.choices(choices) : option);
  }
  return command;
}

function declareRun(program: Command): Command {
  return program
    .command('run')
    .description('have a model answer a question or make a change, on a branch of its own')
    .argument('[task...]', 'what to ask or do; without it, you are asked')
    .addOption(new Option('--provider <name>', 'the API to speak').choices(['anthropic', 'openai']))
    .option('--base-url <url>', "the API's address, if it is not the provider's own", urlOf)
    .option('--model <name>', 'the model to use')
    .option('--budget <tokens>', 'stop after this many tokens, such as 500k or 2m', tokensOf)
    .option('--resume [id]', 'go on with a session; by default the latest')
    .option('--yes', 'accept the plan unasked')
    .option('--trust', "let the project's builds and tests run unasked")
    .option('--direct', 'work in your own tree, with no plan and no branch')
    .addOption(new Option('--list', "list this repository's sessions").conflicts('resume'));
}

function invocationOf(entry: CommandEntry, command: Command, globals: GlobalOptions): Invocation {
  const positional = entry.arguments.map(({ name, joinsWords }, at) => [
    name,
    joinsWords ? command.processedArgs[at].join(' ') : command.processedArgs[at],
  ]);
  const path: string | undefined = command.processedArgs[entry.arguments.length];
  if (path !== undefined && globals.root !== undefined) {
    command.error('error: give the folder once, as a path or with --root');
  }
  refuseOptionsOfParent(command);
  const input = { ...command.opts(), ...Object.fromEntries(positional) };
  return {
    ...globals,
    root: path ?? globals.root,
    method: entry.method,
    streams: entry.streams,
    input,
  };
}

/** Commander would take `impact list --base main`, and give `--base` to nobody. */
function refuseOptionsOfParent(command: Command): void {
  const { parent } = command;
  if (!parent?.parent) return;
  const given = parent.options.find(
    (option) => parent.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (given)
    command.error(
      `${given.long} is an option of "${parent.name()}", and not of "${command.name()}".`,
    );
}

function numberOf(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text)))
    throw new InvalidArgumentError('Give a number.');
  return Number(text);
}

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

function urlOf(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Give an http or https URL.');
  return text;
}

function tokensOf(text: string): number {
  const tokens = countIn(text);
  if (!tokens) throw new InvalidArgumentError('Give a number of tokens, such as 500k or 2m.');
  return tokens;
}

function append(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
