import generated from './catalog.generated.json' with { type: 'json' };
import type { CommandEntry } from './command-entry.ts';
import product from './product.generated.json' with { type: 'json' };

export type { CommandEntry, Parameter } from './command-entry.ts';

/** Every use case as plain data, so that help and parsing need none of their code. */
export const catalog = generated as readonly CommandEntry[];

export const { version } = product;
