import { separated } from '@codegenie/contracts';
import * as z from 'zod';
import type { CommandEntry, Parameter } from '../src/command-entry.ts';
import { type Method, useCases } from '../src/use-cases.ts';

type Field = z.core.JSONSchema.JSONSchema;

export function describeCommands(): Promise<CommandEntry[]> {
  return Promise.all((Object.keys(useCases) as Method[]).map(describeCommand));
}

async function describeCommand(method: Method): Promise<CommandEntry> {
  const { command, summary, input, positional = [], stream } = await useCases[method].load();
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: 'input' });
  const fields = Object.entries(properties as Record<string, Field>);
  const argumentSyntax = (name: string, { type, joinsWords }: Field): string => {
    const shown = type === 'array' || joinsWords ? `${dashed(name)}...` : dashed(name);
    return required.includes(name) ? `<${shown}>` : `[${shown}]`;
  };

  return {
    method,
    command,
    summary,
    streams: stream !== undefined,
    arguments: fields
      .filter(([name]) => positional.includes(name))
      .map(([name, field]) => parameter(name, argumentSyntax(name, field), field)),
    options: fields
      .filter(([name]) => !positional.includes(name))
      .map(([name, field]) => parameter(name, optionSyntax(name, field), field)),
  };
}

/** A switch that is on by default is offered as `--no-…`, and its description is of that form. */
function optionSyntax(name: string, field: Field): string {
  const flag = dashed(name);
  if (isNumber(field)) return `--${flag} <number>`;
  if (field.type !== 'boolean')
    return `--${flag} <${field.value ?? 'name'}${field.type === 'array' ? '...' : ''}>`;
  return field.default === true ? `--no-${flag}` : `--${flag}`;
}

function parameter(name: string, syntax: string, field: Field): Parameter {
  const choices = field.enum && { choices: field.enum.map(String) };
  const hasDefault =
    field.type !== 'boolean' && field.type !== 'array' && field.default !== undefined;
  const description = `${field.description ?? ''}${hasDefault ? `; ${field.default} by default` : ''}`;
  return {
    name,
    syntax,
    description,
    ...choices,
    ...(isNumber(field) && { isNumber: true }),
    ...(field.joinsWords === true && { joinsWords: true }),
  };
}

function dashed(name: string): string {
  return separated(name, '-').toLowerCase();
}

function isNumber({ type }: Field): boolean {
  return type === 'integer' || type === 'number';
}
