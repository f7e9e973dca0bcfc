import {
  type Codegenie,
  type CodegenieOptions,
  createCodegenie,
  type LifecycleEvent,
} from '@codegenie/sdk';
import { type Access, openAccess } from '@codegenie/sdk/serving';
import pLimit, { type LimitFunction } from 'p-limit';

/** A judgment: the root, and the worktrees that agents have at one time. A busy one stays open beyond it. */
const MAX_OPEN = 8;

interface Opened {
  readonly inTurn: LimitFunction;
  repo?: Codegenie;
}

/** The repositories that calls may ask about. */
export class Repositories {
  readonly access: Access;
  readonly onEvent: (event: LifecycleEvent) => void;
  readonly #options: CodegenieOptions;
  /** By root, the latest used last. */
  readonly #open = new Map<string, Opened>();

  constructor(options: CodegenieOptions, allowed: readonly string[]) {
    this.access = openAccess(options, allowed);
    this.onEvent = options.onEvent ?? (() => {});
    this.#options = options;
  }

  /**
   * Calls take turns in each repository, so that several at once build its graph once. They would share one
   * thread in any case.
   */
  async use<Result>(
    folder: string | undefined,
    signal: AbortSignal,
    work: (repo: Codegenie) => Promise<Result>,
  ): Promise<Result> {
    const root =
      folder === undefined ? this.access.root : await this.access.resolve(folder, signal);
    const opened = this.#opened(root);
    return opened.inTurn(async () => {
      opened.repo ??= await createCodegenie({ ...this.#options, root });
      return work(opened.repo);
    });
  }

  #opened(root: string): Opened {
    const opened = this.#open.get(root) ?? { inTurn: pLimit(1) };
    this.#open.delete(root);
    this.#open.set(root, opened);
    for (const [oldest, { inTurn }] of [...this.#open].slice(0, -MAX_OPEN)) {
      // Without its queue, the next call would not wait for those under way.
      if (inTurn.activeCount + inTurn.pendingCount === 0) this.#open.delete(oldest);
    }
    return opened;
  }
}
