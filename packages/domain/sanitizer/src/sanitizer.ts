import { CodegenieError, memoized, type Sanitizer } from '@codegenie/contracts';
import { ownPathRewriter } from './own-paths.ts';
import { isSecretField } from './secret-names.ts';
import { redactSecrets, redactTokens } from './secret-values.ts';

/** Paths in these fields lie in a container's image, even if this machine has the same ones. */
const IMAGE_FIELDS = new Set(['workdir', 'entrypoint', 'cmd']);

/** These name files, and a file may be named `token=abc`. */
const PATH_FIELDS = new Set([
  'source',
  'path',
  'manifest',
  'lockfile',
  'package',
  'local',
  'target',
]);

interface Machine {
  readonly root?: string;
  readonly home?: string;
}

export function createSanitizer({ root = '', home = '' }: Machine = {}): Sanitizer {
  const rewritePaths = ownPathRewriter(root, home);
  // The same few names and paths recur throughout a probe's output.
  const scrubText = memoized((text: string) => redactSecrets(rewritePaths(text)));
  const scrubPath = memoized((text: string) => redactTokens(rewritePaths(text)));

  const safeField = memoized((field: string) => {
    const safe = scrubText(field);
    if (isSecretField(safe)) {
      throw new CodegenieError(
        'secret_field',
        `The field "${safe}" is named like a secret. Report no secret, and report names as values.`,
      );
    }
    return safe;
  });

  function scrub(value: unknown, field: string): unknown {
    if (typeof value === 'string') {
      if (PATH_FIELDS.has(field)) return scrubPath(value);
      return IMAGE_FIELDS.has(field) ? redactSecrets(value) : scrubText(value);
    }
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
    if (Array.isArray(value)) return value.map((item) => scrub(item, field));
    if (Object.prototype.toString.call(value) !== '[object Object]') {
      throw new CodegenieError('invalid_output', `The field "${field}" does not hold plain JSON.`);
    }
    return scrubFields(value as Record<string, unknown>);
  }

  /** A plain loop, since a lockfile passes through here as a hundred thousand fields. */
  function scrubFields(fields: Record<string, unknown>): object {
    const copy: Record<string, unknown> = {};
    for (const name of Object.keys(fields)) {
      const child = fields[name];
      if (child !== undefined && name !== '__proto__') copy[safeField(name)] = scrub(child, name);
    }
    return copy;
  }

  return { scrub: <Value>(value: Value) => scrub(value, '') as Value };
}
