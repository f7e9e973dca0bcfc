import { CommanderError } from 'commander';

type Settings = Record<string, unknown>;

/** Turns each `--set a.b=value` into nested settings. Unlike a file, they cannot be mended while a server runs, so they are checked at once. */
export async function overridesOf(assignments: readonly string[]): Promise<Settings> {
  const settings: Settings = Object.create(null);
  for (const assignment of assignments) {
    const [, path, value] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
    if (path === undefined || value === undefined) {
      throw new CommanderError(1, 'codegenie.set', `--set takes key=value, not "${assignment}"`);
    }
    assign(settings, path.split('.'), parseValue(value));
  }
  if (assignments.length > 0)
    (await import('@codegenie/sdk/serving')).checkSettings('--set', settings);
  return settings;
}

function assign(settings: Settings, [key = '', ...rest]: readonly string[], value: unknown): void {
  const inner = Object.assign(Object.create(null), settings[key]);
  if (rest.length > 0) assign(inner, rest, value);
  settings[key] = rest.length > 0 ? inner : value;
}

/** JSON where it is JSON, and otherwise text. */
function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
