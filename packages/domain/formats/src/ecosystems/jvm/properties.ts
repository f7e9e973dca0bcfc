export type Properties = ReadonlyMap<string, string>;

/** Judgments: real values refer to a few others, and none that we report is long. */
const MAX_REFERENCES = 50;
const MAX_LENGTH = 2000;

/** The single-line entries of a `.properties` file, which is all that build settings use. */
export function parseProperties(text: string): Properties {
  const lines = text.split('\n').map((line) => /^([\w.-]+)\s*[=:\s](.*)/.exec(line.trim()));
  return new Map(
    lines
      .filter((line) => line !== null)
      .map(([, key = '', value = '']) => [key, value.trim().replace(/\\(.)/g, '$1')]),
  );
}

/**
 * `template` with each reference replaced, and those in its value too. Undefined if one is unknown
 * or the references do not end. The first group of `reference` that matches is the name.
 */
export function interpolate(
  template: string | undefined,
  reference: RegExp,
  lookUp: (name: string) => string | undefined,
): string | undefined {
  let text = template;
  for (let count = 0; text !== undefined && count < MAX_REFERENCES; count += 1) {
    if (text.length > MAX_LENGTH) return undefined;
    const match = reference.exec(text);
    if (!match) return text;
    const value = lookUp(match[1] ?? match[2] ?? '');
    if (value === undefined) return undefined;
    text = text.slice(0, match.index) + value + text.slice(match.index + match[0].length);
  }
  return undefined;
}
