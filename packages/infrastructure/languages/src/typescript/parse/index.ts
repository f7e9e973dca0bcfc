import { type Attempt, attempt, type ParsedScript, type ScriptLanguage } from './attempt.ts';
import { recover } from './recover.ts';

export { MAX_DEPTH, type ParsedScript, type ScriptLanguage } from './attempt.ts';

/**
 * Gives the TypeScript shape of tree for every language, and what can be read of a text with syntax
 * errors. Where brackets had to be closed, nodes may end after the text does. Throws `Unreadable` on a
 * text that is nested too deeply.
 */
export function parseScript(text: string, lang: ScriptLanguage): ParsedScript {
  const [first, dialect] = firstAttempt(text, lang);
  const { program, comments } =
    first.stoppedAt === Infinity ? first : recover(first, (edited) => attempt(edited, dialect));
  return { program, comments, errorAt: first.errorAt };
}

/** JavaScript may hold JSX, and Flow's annotations, most of which read as TypeScript. */
function firstAttempt(text: string, lang: ScriptLanguage): [Attempt, ScriptLanguage] {
  if (lang !== 'js' && lang !== 'jsx') return [attempt(text, lang), lang];
  const plain = attempt(text, 'jsx');
  if (plain.errorAt < 0) return [plain, 'jsx'];
  const typed = attempt(text, 'tsx');
  return typed.errorAt < 0 || typed.stoppedAt > plain.stoppedAt ? [typed, 'tsx'] : [plain, 'jsx'];
}
