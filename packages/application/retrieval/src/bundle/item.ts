import type { Bundle, Page, ShownSymbol } from './schema.ts';

/** Their headings, in their order. */
export const SECTIONS = {
  overview: 'Overview',
  files: 'Files, the most relevant first',
  neighbours: 'Around that code',
  tests: 'Tests',
  decisions: 'Decisions',
  docs: 'Docs',
  commands: 'Commands',
} as const;
export type Section = keyof typeof SECTIONS;

/** One way to show an item: its Markdown, and what stands for that in JSON. */
export interface Form {
  readonly text: string;
  readonly symbol?: ShownSymbol | undefined;
}

/** Something that a bundle may have. */
export interface Item {
  readonly id: string;
  readonly section: Section;
  /** Items stand in this order within their section. */
  readonly order: readonly [number, number];
  /** What it is worth to the reader. The best symbol of the best file is worth 1. */
  readonly value: number;
  /** The first that fits in `room` tokens is taken. Made only when its turn comes. */
  forms(room: number): readonly Form[] | Promise<readonly Form[]>;
  /** Set if the budget allows no more of its kind, so that it is only said to be left out. */
  readonly isOneTooMany?: boolean;
  /** The heading that it stands under. */
  readonly parent?: Item | undefined;
  readonly file?: Omit<Bundle['relevantFiles'][number], 'symbols'>;
  readonly page?: Page;
  readonly command?: Bundle['recommendedCommands'][number];
}

export interface Packed {
  readonly item: Item;
  readonly form: Form;
}

export function plainItem(text: string, rest: Omit<Item, 'forms'>): Item {
  return { ...rest, forms: () => [{ text }] };
}
