import { isCodegenieError, type Sanitizer } from '@codegenie/contracts';

/** A copy without secrets. The user names these fields, so one that is named like a secret is no failure. */
export function redacted<Value>(value: Value, sanitizer: Sanitizer): Value {
  return JSON.parse(JSON.stringify(value), (key, part: unknown) => {
    if (typeof part !== 'string') return part;
    try {
      return Object.values(sanitizer.scrub({ [key]: part }))[0];
    } catch (error) {
      if (isCodegenieError(error, 'secret_field')) return '[REDACTED]';
      throw error;
    }
  });
}
