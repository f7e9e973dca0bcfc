// https://docs.docker.com/reference/dockerfile/
import { posix } from 'node:path';
import type { Instruction, PropertyInstruction } from 'dockerfile-ast';
import { commandLine } from '../command.ts';
import { expand, type Variables } from './dockerfile-variables.ts';

/** What a stage sets, or inherits from an earlier one. An image's own settings are not known. */
export interface Settings {
  workdir?: string | undefined;
  user?: string | undefined;
  ports: readonly string[];
  entrypoint?: string | undefined;
  cmd?: string | undefined;
}

export interface Stage {
  readonly name: string | undefined;
  /** The image that it starts from, directly or through earlier stages. */
  readonly image: string;
  readonly settings: Settings;
  readonly variables: Map<string, string | undefined>;
  /** The variables that come from ENV, which no ARG overrides. */
  readonly environment: Set<string>;
  setsCmd?: boolean;
}

export function stagesOf(instructions: readonly Instruction[]): Stage[] {
  const globals = new Map<string, string | undefined>();
  const stages: Stage[] = [];
  for (const instruction of instructions) {
    const keyword = instruction.getKeyword();
    const stage = stages.at(-1);
    if (keyword === 'FROM') stages.push(startStage(wordsOf(instruction, globals), stages));
    else if (stage) apply(instruction, stage, globals);
    else if (keyword === 'ARG') {
      for (const [name, value] of declaredBy(instruction, globals)) globals.set(name, value);
    }
  }
  return stages;
}

function startStage([base = '', , name]: readonly string[], earlier: readonly Stage[]): Stage {
  const parent = earlier.findLast((stage) => stage.name?.toLowerCase() === base.toLowerCase());
  return {
    name,
    image: parent?.image ?? base,
    settings: { ports: [], ...parent?.settings },
    variables: new Map(parent?.variables),
    environment: new Set(parent?.environment),
  };
}

/** The values of one instruction do not see each other. */
function declaredBy(instruction: Instruction, variables: Variables): Variables {
  return new Map(
    (instruction as PropertyInstruction).getProperties().map((property) => {
      const value = property.getValue();
      return [property.getName(), value === null ? undefined : expand(value, variables)];
    }),
  );
}

function apply(instruction: Instruction, stage: Stage, globals: Variables): void {
  const { settings, variables, environment } = stage;
  switch (instruction.getKeyword()) {
    case 'ARG':
      for (const [name, value] of declaredBy(instruction, variables)) {
        if (environment.has(name)) continue;
        variables.set(name, value ?? globals.get(name) ?? variables.get(name));
      }
      break;
    case 'ENV':
      for (const [name, value] of declaredBy(instruction, variables)) {
        variables.set(name, value);
        environment.add(name);
      }
      break;
    case 'WORKDIR':
      settings.workdir = enter(settings.workdir, wordsOf(instruction, variables).join(' '));
      break;
    case 'USER':
      [settings.user] = wordsOf(instruction, variables);
      break;
    case 'EXPOSE':
      settings.ports = [...settings.ports, ...wordsOf(instruction, variables)];
      break;
    case 'CMD':
      settings.cmd = commandOf(instruction);
      stage.setsCmd = true;
      break;
    case 'ENTRYPOINT':
      settings.entrypoint = commandOf(instruction);
      // An inherited CMD was meant for the earlier entry point, so Docker drops it.
      if (!stage.setsCmd) settings.cmd = undefined;
  }
}

function enter(current: string | undefined, folder: string): string {
  const isAbsolute = /^(?:[/\\$]|[a-z]:)/i.test(folder);
  return current && !isAbsolute ? posix.join(current, folder) : folder;
}

/** The arguments after any flags, without their quotes. */
function wordsOf(instruction: Instruction, variables: Variables): string[] {
  return instruction
    .getArguments()
    .map((argument) => expand(argument.getValue().replace(/["']/g, ''), variables));
}

/**
 * A command line, for either form. Like Docker, it takes whatever is not JSON as the shell form.
 */
function commandOf(instruction: Instruction): string | undefined {
  const written = instruction.getArgumentsContent() ?? '';
  try {
    const words: unknown = JSON.parse(written);
    return Array.isArray(words) ? commandLine(...words) || undefined : written;
  } catch {
    return written.trim() || undefined;
  }
}
