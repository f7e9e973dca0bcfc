import { isDeepStrictEqual } from 'node:util';
import type { Inquiry, Spot } from '@codegenie/graph/servers';
import type { Position } from './document.ts';
import { isLocation, type Location, type Locations } from './locations.ts';
import type { Profile } from './profile.ts';
import { isRefusal, type Session } from './session.ts';

/** `ContentModified` and `ServerCancelled`, with which a server asks to be asked again. */
const TRY_AGAIN = [-32801, -32802];

/* Judgments: enough to keep a server busy, and few enough that a time limit wastes little. */
const REQUESTS_AT_ONCE = 16;
const ATTEMPTS = 5;

interface At {
  readonly textDocument: { readonly uri: string };
  readonly position: Position;
}

/** Opens each file in turn, and asks about it. */
export async function askForDefinitions<Question extends Spot>(
  session: Session,
  profile: Profile,
  locations: Locations,
  { questions, onAnswer }: Inquiry<Question>,
): Promise<void> {
  const opened: string[] = [];
  for (const [path, own] of questions) {
    const document = await locations.read(path);
    if (!document) continue;
    const uri = locations.uriOf(path);
    const languageId = profile.languageIdOf(path);
    session.notify('textDocument/didOpen', {
      textDocument: { uri, languageId, version: 1, text: document.text },
    });
    const queue = own.values();
    const askInTurn = async (): Promise<void> => {
      for (const question of queue) {
        const found = await definitionsAt(session, profile, {
          textDocument: { uri },
          position: document.positionOf(question),
        });
        onAnswer(question, await Promise.all(found.map(locations.definitionAt)));
      }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, askInTurn));
    if (opened.push(uri) > (profile.filesKeptOpen ?? 0))
      session.notify('textDocument/didClose', { textDocument: { uri: opened.shift() } });
  }
}

async function definitionsAt(session: Session, profile: Profile, at: At): Promise<Location[]> {
  const found = await locate(session, 'textDocument/definition', at);
  const [only] = found;
  if (!profile.hidesAlternatives || !only || found.length > 1) return found;
  // For a single method, this gives the type of its result instead.
  const all = await locate(session, 'textDocument/typeDefinition', at);
  return all.some((each) => isDeepStrictEqual(each, only)) ? all : found;
}

async function locate(session: Session, method: string, at: At): Promise<Location[]> {
  for (let attempt = 1; ; attempt++) {
    try {
      return [await session.request(method, at)].flat().filter(isLocation);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (attempt < ATTEMPTS && TRY_AGAIN.includes(error.code)) continue;
      session.warn(error.message);
      return [];
    }
  }
}
