/** Turns offsets in a text into lines and columns, both from 1. */
export class Lines {
  readonly #starts = [0];
  #latest = 0;

  constructor(text: string) {
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) {
      this.#starts.push(at + 1);
    }
    this.#starts.push(text.length + 1);
  }

  /** Quickest when asked in about the order of the text. */
  lineAt(offset: number): number {
    const starts = this.#starts;
    let low = 0;
    let high = starts.length - 2;
    if ((starts[this.#latest] as number) <= offset) {
      low = this.#latest;
      if (offset < (starts[low + 1] as number)) return low + 1;
      if (offset < (starts[low + 8] ?? 0)) high = low + 7;
    }
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    this.#latest = low;
    return low + 1;
  }

  columnAt(offset: number, line: number): number {
    return offset - (this.#starts[line - 1] as number) + 1;
  }
}
