import { Rows } from '../facts/rows.ts';
import { EVIDENCE, type Evidence } from '../model.ts';
import { EVIDENCE_SHIFT, Link, type Outcome } from './links.ts';

const Slot = { file: 0, use: 1, spelling: 2, member: 3, firstRow: 4, endRow: 5, width: 6 } as const;
/** A power of two. */
const SLOTS = 4096;

/* One file is linked at a time, so all share this memory. */
const rows = new Rows(Link.width);
const slots = new Int32Array(SLOTS * Slot.width);
let files = 0;

/** Writes one file's links. Half of a file's sites repeat an earlier one, whose links they copy. */
export class LinkWriter {
  readonly rows = rows;
  readonly #file = ++files;
  readonly #targets = new Map([['', 0]]);
  #site = 0;
  #slot = -1;
  #firstRow = 0;

  constructor() {
    rows.count = 0;
  }

  /** True if the site is thereby done. Sites of the same use, spelling and member are alike. */
  startSite(site: number, use: number, spelling: number, member: number): boolean {
    this.#site = site;
    this.#slot = -1;
    this.#firstRow = rows.count;
    if (spelling === 0) return false;
    const at = ((spelling * 31 + member * 157 + use + (spelling >> 5)) & (SLOTS - 1)) * Slot.width;
    if (
      slots[at + Slot.file] === this.#file &&
      slots[at + Slot.spelling] === spelling &&
      slots[at + Slot.member] === member &&
      slots[at + Slot.use] === use
    ) {
      for (
        let row = slots[at + Slot.firstRow] as number;
        row < (slots[at + Slot.endRow] as number);
        row++
      ) {
        rows.add(site, rows.get(row, Link.code), rows.get(row, Link.target));
      }
      return true;
    }
    this.#slot = at;
    slots[at + Slot.file] = this.#file;
    slots[at + Slot.spelling] = spelling;
    slots[at + Slot.member] = member;
    slots[at + Slot.use] = use;
    slots[at + Slot.firstRow] = rows.count;
    return false;
  }

  restartSite(): void {
    rows.count = this.#firstRow;
  }

  endSite(): void {
    if (this.#slot !== -1) slots[this.#slot + Slot.endRow] = rows.count;
  }

  add(outcome: Outcome, id: string, evidence: Evidence = 'scope'): void {
    let target = this.#targets.get(id);
    if (target === undefined) {
      target = this.#targets.size;
      this.#targets.set(id, target);
    }
    rows.add(this.#site, outcome | (EVIDENCE.indexOf(evidence) << EVIDENCE_SHIFT), target);
  }

  /** The first is the empty text, which stands for no target. */
  targets(): string[] {
    return [...this.#targets.keys()];
  }
}
