import { CodegenieError } from '@codegenie/contracts';
import { checked, jsonOf } from '../json.ts';
import { FORMAT_VERSION, type Format } from './formats.ts';

export function encoded(content: object): string {
  // The version leads, and is ours whatever the content says.
  const version = { schema_version: FORMAT_VERSION };
  return `${JSON.stringify({ ...version, ...content, ...version }, null, 2)}\n`;
}

/** `shown` is the file's path for a message. */
export function decoded<Content>(format: Format<Content>, text: string, shown: string): Content {
  const complaint = {
    code: format.damage,
    subject: shown,
    advice: 'It is left as it is. Repair it, or extract the finding into a new run.',
  };
  const content = jsonOf(text, complaint) as { schema_version?: unknown } | null;
  if (Number(content?.schema_version) > FORMAT_VERSION) {
    const message = `${shown} is from a later version of codegenie. Upgrade to use it.`;
    throw new CodegenieError('later_version', message);
  }
  checked(format.schema, content, complaint);
  // Not the schema's copy, which may order fields otherwise: a digest is taken of this.
  return content as Content;
}
