import type { Client } from './clients.ts';
import { isSame, type Path, valueAt } from './document.ts';
import type { JsonDocument } from './json-document.ts';

/** However it is started. With options of its own, such as `--event`, a command is the user's. */
const OWN_COMMAND = /codegenie[\w.]*['"]? agent hook$/;

/** An entry that is there keeps what the user has made of it, and gets only the command. */
export function addHooks(
  document: JsonDocument,
  { fields = {}, entries }: Client['hooks'],
  command: string,
): void {
  for (const [key, value] of Object.entries(fields))
    if (document.get([key]) === undefined) document.merge([], { [key]: value });
  for (const [event, entry] of Object.entries(entries(command))) {
    const own = handlersOf(document, event, command);
    for (const path of own) document.merge(path, { command });
    if (own.length === 0) document.append(['hooks', event], entry);
  }
}

export function removeHooks(
  document: JsonDocument,
  { fields = {}, entries }: Client['hooks'],
  command: string,
): void {
  for (const event of Object.keys(entries(command))) {
    for (const path of handlersOf(document, event, command).reverse()) {
      const isAlone = path.at(-2) === 'hooks' && itemsAt(document, path.slice(0, -1)).length === 1;
      document.remove(isAlone ? path.slice(0, -2) : path);
    }
  }
  if (isSame(document.get([]), fields))
    for (const key of Object.keys(fields)) document.remove([key]);
}

/** Where our handlers of an event are: in its list, or in a group there that has a matcher. */
export function handlersOf(document: JsonDocument, event: string, command: string): Path[] {
  const isOwn = (path: Path): boolean => {
    const found = valueAt(document.get(path), ['command']);
    return typeof found === 'string' && (found === command || OWN_COMMAND.test(found));
  };
  return itemsAt(document, ['hooks', event])
    .flatMap((entry) => [entry, ...itemsAt(document, [...entry, 'hooks'])])
    .filter(isOwn);
}

function itemsAt(document: JsonDocument, path: Path): Path[] {
  const list = document.get(path);
  return Array.isArray(list) ? list.map((_, at) => [...path, at]) : [];
}
