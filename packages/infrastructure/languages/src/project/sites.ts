import type { FactsBuilder, Term, Use } from '@codegenie/graph/facts';
import type { Place } from './places.ts';

/** Writes sites for the words of one place, which are given in their order there. */
export class SiteWriter {
  readonly #facts: FactsBuilder;
  readonly #place: Place;
  #cursor: number;

  /** The first `skipped` characters are the place's own name. */
  constructor(facts: FactsBuilder, place: Place, skipped = 0) {
    this.#facts = facts;
    this.#place = place;
    this.#cursor = skipped;
  }

  /** A word that is not written there, as with a `pre` script, gives an edge and no occurrence. */
  add(use: Use, term: Term, word: string, space?: number): void {
    if (term === 0) return;
    const at = word ? this.#find(word) : undefined;
    if (at !== undefined) this.#cursor = at;
    this.#facts.site(use, term, at === undefined ? '' : word, this.#place.start + (at ?? 0), space);
  }

  #find(word: string): number | undefined {
    const { text } = this.#place;
    for (let at = text.indexOf(word, this.#cursor); at !== -1; at = text.indexOf(word, at + 1)) {
      const around = text.charAt(at - 1) + text.charAt(at + word.length);
      if (!/[\w-]/.test(around)) return at;
    }
    return undefined;
  }
}
