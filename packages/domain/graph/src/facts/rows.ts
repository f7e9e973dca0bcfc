import { type Cells, narrowed } from './sections.ts';

/** Rows of integers in one flat array, which crosses threads and reaches the disk without parsing. */
export class Rows {
  readonly width: number;
  cells: Cells;
  count: number;

  /** Without `cells`, it starts empty. */
  constructor(width: number, cells?: Cells) {
    this.width = width;
    this.cells = cells ?? new Int32Array(width * 256);
    this.count = cells ? cells.length / width : 0;
  }

  get(row: number, column: number): number {
    return this.cells[row * this.width + column] as number;
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.width + column] = value;
  }

  /** Adds a row that starts with these cells, and returns its number. The rest are zero. */
  add(first: number, second: number, third: number): number {
    const at = this.count * this.width;
    if (at === this.cells.length) this.#grow();
    const { cells } = this;
    cells[at] = first;
    cells[at + 1] = second;
    cells[at + 2] = third;
    return this.count++;
  }

  /** The cells in use, in as little space as they can have. */
  filled(): Cells {
    return narrowed(this.cells.subarray(0, this.count * this.width));
  }

  /** Empties it, and keeps its memory: allocating that anew for each file is slow. */
  clear(): void {
    this.cells.fill(0, 0, this.count * this.width);
    this.count = 0;
  }

  #grow(): void {
    const larger = new Int32Array(this.cells.length * 2);
    larger.set(this.cells);
    this.cells = larger;
  }
}
