import { CodegenieError, type Sanitizer } from '@codegenie/contracts';
import { ownPathRewriter } from './own-paths.ts';
import { isSecretField } from './secret-names.ts';
import { redactSecrets } from './secret-values.ts';

/** Paths in these fields lie in a container's image, even if this machine has the same ones. */
const IMAGE_FIELDS = new Set(['workdir', 'entrypoint', 'cmd']);

interface Machine {
  readonly root?: string;
  readonly home?: string;
}

export function createSanitizer({ root = '', home = '' }: Machine = {}): Sanitizer {
  const rewritePaths = ownPathRewriter(root, home);
  const scrubText = (text: string): string => redactSecrets(rewritePaths(text));
  const safeFields = new Map<string, string>();

  function safeField(field: string): string {
    const known = safeFields.get(field);
    if (known !== undefined) return known;
    const safe = scrubText(field);
    if (isSecretField(safe)) {
      throw new CodegenieError(
        'secret_field',
        `The field "${safe}" is named like a secret. Report no secret, and report names as values.`,
      );
    }
    safeFields.set(field, safe);
    return safe;
  }

  function scrub(value: unknown, field: string): unknown {
    if (typeof value === 'string') {
      return IMAGE_FIELDS.has(field) ? redactSecrets(value) : scrubText(value);
    }
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
    if (Array.isArray(value)) return value.map((item) => scrub(item, field));
    if (Object.prototype.toString.call(value) !== '[object Object]') {
      throw new CodegenieError('invalid_output', `The field "${field}" does not hold plain JSON.`);
    }
    return Object.fromEntries(
      Object.entries(value as object)
        .filter(([, child]) => child !== undefined)
        .map(([name, child]) => [safeField(name), scrub(child, name)]),
    );
  }

  return { scrub: <Value>(value: Value) => scrub(value, '') as Value };
}
