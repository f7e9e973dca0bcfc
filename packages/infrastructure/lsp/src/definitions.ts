import { isDeepStrictEqual } from 'node:util';
import type { Inquiry, Spot } from '@codegenie/graph/servers';
import type { Position } from './document.ts';
import { Failure } from './failure.ts';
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

/** Undefined if the server gave an error. */
type Reply = readonly Location[] | undefined;

/** Opens each file in turn, and asks about it. */
export async function askForDefinitions<Question extends Spot>(
  session: Session,
  profile: Profile,
  locations: Locations,
  { questions, onAnswer }: Inquiry<Question>,
): Promise<void> {
  const opened: string[] = [];
  const counts = { answered: 0, refused: 0 };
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
        counts[found ? 'answered' : 'refused']++;
        onAnswer(question, await Promise.all((found ?? []).map(locations.definitionAt)));
      }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, askInTurn));
    if (opened.push(uri) > (profile.filesKeptOpen ?? 0))
      session.notify('textDocument/didClose', { textDocument: { uri: opened.shift() } });
  }
  if (counts.answered > 0 || counts.refused === 0) return;
  const message = `${profile.name} gave only errors. Install the repository's dependencies, and see that it builds.`;
  throw new Failure('lsp_resolve_failed', message);
}

async function definitionsAt(session: Session, profile: Profile, at: At): Promise<Reply> {
  const found = await locate(session, 'textDocument/definition', at);
  if (!profile.hidesAlternatives || found?.length !== 1) return found;
  // For a single method, this gives the type of its result instead.
  const all = await locate(session, 'textDocument/typeDefinition', at);
  return all?.some((each) => isDeepStrictEqual(each, found[0])) ? all : found;
}

async function locate(session: Session, method: string, at: At): Promise<Reply> {
  for (let attempt = 1; ; attempt++) {
    try {
      return [await session.request(method, at)].flat().filter(isLocation);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (attempt < ATTEMPTS && TRY_AGAIN.includes(error.code)) continue;
      session.warn(error.message);
      return undefined;
    }
  }
}
