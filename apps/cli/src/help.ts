import { type Command, CommanderError } from 'commander';

/** The first page of help: a line for each command. Its own help says more. */
const OVERVIEW: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'Learn the code:': {
    gather: 'what a repository is made of, and how to build and test it',
    deps: 'the packages that it depends on, and why',
    graph: 'callers, references, flows, cycles, unused code and queries',
    search: 'symbols, files and pages, by their words',
    context: 'what to read for a task',
    dashboard: 'all of this in a browser',
  },
  'Check a change:': {
    impact: 'what it affects, and the commands that test it',
    gates: 'checks for CI: auth, unsafe code, API, imports and tests',
    pr: 'a narrative or a checklist for its pull request',
    explain: 'a change, an impact report or a context, in prose',
  },
  'Work with agents:': {
    agent: 'connect a coding agent, and answer its hooks',
    mcp: 'serve coding agents over the Model Context Protocol',
    run: 'have a model answer a question or make a change',
    finding: 'record a problem, and what was agreed about it',
    prd: 'prepare a plan, and check it against the code',
    fleet: 'pull requests and code across many repositories',
  },
  'Upkeep:': {
    doctor: 'check the tools, the configuration and the repository',
    audit: 'check that what each run wrote is unchanged',
    cache: 'remove expired results',
  },
};

const INNER_GROUPS: Readonly<Record<string, string>> = {
  hooks: "show the hooks' settings and runs, or try an event",
};

const SHARED_OPTIONS =
  '\nEvery command also takes --root <folder>, --json, --long, --set <key=value>\nand --verbose, which "codegenie --help" describes.';

/** `help graph query` means `graph query --help`. */
export function withHelpAsFlag(argv: readonly string[]): readonly string[] {
  return argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv;
}

/** Lists the commands by what they are for, and has wrong usage point to the help that covers it. */
export function arrangeHelp(program: Command): void {
  const listed = Object.entries(OVERVIEW).flatMap(([heading, summaries]) =>
    Object.entries(summaries).flatMap(
      ([name, summary]) =>
        program.commands
          .find((command) => command.name() === name)
          ?.helpGroup(heading)
          .summary(summary) ?? [],
    ),
  );
  program
    .configureHelp({
      subcommandTerm: (command) => command.name(),
      visibleCommands: () => [...new Set([...listed, ...program.commands])],
    })
    .addHelpText('after', '\nRun "codegenie <command> --help" for its commands and options.');
  for (const command of program.commands) completeHelp(command);
  pointToHelp(program, program.name());
}

function completeHelp(command: Command): void {
  command
    .description(command.description() || command.summary() || (INNER_GROUPS[command.name()] ?? ''))
    .addHelpText('after', SHARED_OPTIONS);
  for (const child of command.commands) completeHelp(child);
}

function pointToHelp(command: Command, words: string): void {
  command.helpCommand(false).exitOverride(({ exitCode, code, message }) => {
    // Commander has just printed the help.
    if (code === 'commander.help') throw new CommanderError(exitCode, code, 'Name a command.');
    const cause = code === 'commander.excessArguments' ? withOptions(message, command) : message;
    throw new CommanderError(exitCode, code, inOurWords(cause, words));
  });
  for (const child of command.commands) pointToHelp(child, `${words} ${child.name()}`);
}

/** What was given to a command that has no arguments was likely meant for an option. */
function withOptions(message: string, { registeredArguments, options }: Command): string {
  const valued = options.flatMap(({ required, flags }) => (required ? flags : []));
  return registeredArguments.length === 0 && valued.length > 0
    ? `${message}\nIt takes values after options: ${valued.join(', ')}.`
    : message;
}

/** A bad value reads the same whether Commander or the SDK has refused it. */
function inOurWords(message: string, words: string): string {
  const [, flag, advice] = /^error: option '(\S+) .*' is invalid\. (.*)$/s.exec(message) ?? [];
  if (advice) return `${flag}: ${advice.replace('Allowed choices are', 'Give one of:')}`;
  const cause = message.replace(/^(?:error: )?(.)/, (_, first: string) => first.toUpperCase());
  return `${cause}\nRun "${words} --help" for usage.`;
}
