import type * as z from 'zod';
import { CodegenieError, isCodegenieError } from './errors.ts';
import { warnOfFailedWrite } from './failed-write.ts';
import type { Emit } from './ports/events.ts';
import type { Store } from './ports/store.ts';
import { PARSE_ONCE } from './use-case.ts';

export interface ShelfKind<Saved> {
  readonly folder: string;
  /** Such as `report`. */
  readonly noun: string;
  /** The command that makes one. */
  readonly command: string;
  readonly schema: z.ZodType<Saved>;
}

/** It starts with the time, so that results sort by it. */
export function savedIdOf(createdAt: string, hash: string): string {
  return `${createdAt.replace(/[-:.]/g, '')}-${hash.slice(0, 6)}`;
}

/** The part after the time, which is enough to name it by. */
export function shortSavedId(id: string): string {
  return id.slice(id.indexOf('-') + 1);
}

/** Results that are kept for the user, one JSON file each. An id may be given by its part after the dash. */
export class Shelf<Saved extends { readonly id: string }> {
  readonly #kind: ShelfKind<Saved>;
  readonly #store: Store;

  constructor(kind: ShelfKind<Saved>, store: Store) {
    this.#kind = kind;
    this.#store = store;
  }

  /** The oldest first. */
  ids(): string[] {
    return this.#store
      .list(this.#kind.folder)
      .flatMap((file) => /(\w+Z-\w+)\.json$/.exec(file)?.[1] ?? []);
  }

  /** Keeps only the latest `kept`. A result that cannot be saved is still given, so this only warns. */
  save(result: Saved, kept: number, emit: Emit): void {
    try {
      this.#store.write(this.#fileOf(result.id), JSON.stringify(result));
      for (const id of this.ids().slice(0, -kept)) this.#store.remove(this.#fileOf(id));
    } catch (error) {
      warnOfFailedWrite(error, emit);
    }
  }

  /** With no id, the latest. */
  load(id: string | undefined): Saved {
    return this.#read(this.#find(id));
  }

  /** The latest first, each as `describe` gives it, and the ids of those among them that cannot be read. */
  list<Entry>(
    limit: number,
    describe: (saved: Saved) => Entry,
  ): { entries: Entry[]; unreadable: string[] } {
    const unreadable: string[] = [];
    const entries = this.ids()
      .reverse()
      .slice(0, limit)
      .flatMap((id) => {
        try {
          return [describe(this.#read(id))];
        } catch (error) {
          if (!isCodegenieError(error, 'unreadable_file')) throw error;
          unreadable.push(id);
          return [];
        }
      });
    return { entries, unreadable };
  }

  /** Returns its whole id. */
  remove(id: string): string {
    const whole = this.#find(id);
    this.#store.remove(this.#fileOf(whole));
    return whole;
  }

  #read(id: string): Saved {
    const { noun, schema } = this.#kind;
    const file = this.#fileOf(id);
    try {
      return schema.parse(JSON.parse(this.#store.read(file) ?? ''), PARSE_ONCE);
    } catch (cause) {
      throw new CodegenieError(
        'unreadable_file',
        `The ${noun} ${file} is damaged, or is from a later version.`,
        { cause },
      );
    }
  }

  #find(id: string | undefined): string {
    const { noun, command } = this.#kind;
    const ids = this.ids();
    const found = ids.findLast(
      (each) => id === undefined || each === id || each.endsWith(`-${id}`),
    );
    if (found !== undefined) return found;
    throw new CodegenieError(
      'not_found',
      ids.length > 0
        ? `No ${noun} has the id "${id}". The latest is ${ids.at(-1)}.`
        : `No ${noun} is saved. Run "codegenie ${command}" first.`,
    );
  }

  #fileOf(id: string): string {
    return `${this.#kind.folder}/${id}.json`;
  }
}
