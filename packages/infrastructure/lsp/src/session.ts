import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@codegenie/contracts';
import type { RunningServer } from '@codegenie/exec/servers';
import {
  createMessageConnection,
  ErrorCodes,
  type MessageConnection,
  ResponseError,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-jsonrpc/node';
import { Failure, lastWordsIn, remarkOf } from './failure.ts';
import type { Profile } from './profile.ts';

/* Numbers and names are those of LSP 3.17. */
const MESSAGE_TYPE_ERROR = 1;

const CAPABILITIES = {
  general: { positionEncodings: ['utf-16'] },
  workspace: { configuration: true },
  textDocument: { definition: { linkSupport: false } },
  // An extension of rust-analyzer's.
  experimental: { serverStatusNotification: true },
};

interface Message {
  readonly type?: number;
  readonly message?: string;
}

interface Status extends Message {
  readonly health?: string;
  readonly quiescent?: boolean;
}

interface Greeting {
  readonly capabilities?: { readonly definitionProvider?: unknown };
}

/** The conversation with one running server. Once it has failed, all that waits for it rejects. */
export class Session {
  /** The first complaint that the server has had. */
  warning: string | undefined;
  readonly #server: RunningServer;
  readonly #profile: Profile;
  readonly #connection: MessageConnection;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #loaded: Promise<void>;
  #failure: Error | undefined;
  #hasGreeted = false;

  constructor(
    server: RunningServer,
    profile: Profile,
    settings: Readonly<Record<string, unknown>>,
  ) {
    this.#server = server;
    this.#profile = profile;
    const reader = new StreamMessageReader(server.output);
    // After half a message, this timer would keep the process alive for ever.
    reader.partialMessageTimeout = 0;
    const connection = createMessageConnection(reader, new StreamMessageWriter(server.input));
    this.#connection = connection;

    reader.onError(() => this.#breaks('wrote something that is not of the protocol'));
    void server.ended.then(({ how, stderr }) => this.#breaks(how, lastWordsIn(stderr)));
    // A server may wait for a reply to anything. No request is acted on, least of all an edit.
    connection.onRequest(() => null);
    connection.onRequest('workspace/configuration', (params: { items: { section?: string }[] }) =>
      params.items.map(({ section = '' }) => settings[section] ?? null),
    );
    connection.onNotification('window/showMessage', ({ type, message = '' }: Message) => {
      if (type === MESSAGE_TYPE_ERROR) this.warn(message);
    });
    connection.onNotification('window/logMessage', ({ message = '' }: Message) => {
      if (profile.engineDeath?.test(message)) this.#breaks('crashed', remarkOf(message));
      this.warn(profile.loadFailure?.exec(message)?.[1] ?? '');
    });
    this.#loaded = new Promise((resolve) => {
      connection.onNotification('experimental/serverStatus', (status: Status) => {
        if (!status.quiescent) return;
        const message = status.message ?? '';
        if (status.health === 'error') this.#breaks('cannot load the project', remarkOf(message));
        else this.warn(message);
        resolve();
      });
    });
    connection.listen();
  }

  get hasGreeted(): boolean {
    return this.#hasGreeted;
  }

  /** Greets the server, and waits until its answers can be believed. */
  async open(root: string): Promise<void> {
    const uri = pathToFileURL(root).href;
    const reply = await this.request<Greeting | null>('initialize', {
      processId: process.pid,
      clientInfo: { name: 'codegenie' },
      rootUri: uri,
      workspaceFolders: [{ uri, name: basename(root) }],
      capabilities: CAPABILITIES,
      ...this.#profile.initialize,
    }).catch((error) => this.#breaks('refused to start', remarkOf(messageOf(error))));
    if (!reply?.capabilities?.definitionProvider) this.#breaks('does not find definitions');
    if (this.#failure) throw this.#failure;
    this.#hasGreeted = true;
    this.notify('initialized', {});
    if (this.#profile.reportsStatus) await this.#unlessFailed(() => this.#loaded);
  }

  /** Rejects with the session's failure, or with the server's refusal. */
  request<Result>(method: string, params: object): Promise<Result> {
    return this.#unlessFailed(() => this.#connection.sendRequest<Result>(method, params));
  }

  notify(method: string, params: object): void {
    // What cannot be sent shows in the next request.
    this.#unlessFailed(() => this.#connection.sendNotification(method, params)).catch(() => {});
  }

  warn(message: string): void {
    this.warning ||= remarkOf(message) || undefined;
  }

  /** Only the first failure counts. */
  fail(error: Error): void {
    this.#failure ??= error;
    for (const reject of this.#waiting) reject(this.#failure);
  }

  async close(): Promise<void> {
    const askToLeave = async (): Promise<void> => {
      await this.#connection.sendRequest('shutdown');
      await this.#connection.sendNotification('exit');
    };
    await this.#server.stop(this.#failure ? undefined : () => void askToLeave().catch(() => {}));
    this.#connection.dispose();
  }

  #unlessFailed<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise<Result>((resolve, reject) => {
      this.#waiting.add(reject);
      const settle = async (): Promise<void> => {
        try {
          resolve(await start());
        } catch (error) {
          // Of a broken connection, the server's ending or the time limit will say more.
          if (!isRefusal(error)) return;
          reject(error);
        }
        this.#waiting.delete(reject);
      };
      void settle();
    });
  }

  #breaks(how: string, detail = ''): void {
    const { name, install } = this.#profile;
    const what = detail ? `${how} (${detail})` : how;
    const unfit = `${name} is on PATH, but does not work as a language server: it ${what}.`;
    this.fail(
      this.#hasGreeted
        ? new Failure('lsp_resolve_failed', `${name} ${what}.`)
        : new Failure('lsp_probe_failed', `${unfit} Install it with "${install}".`),
    );
  }
}

/** Whether the server itself replied with an error. */
export function isRefusal(error: unknown): error is ResponseError {
  return error instanceof ResponseError && error.code !== ErrorCodes.MessageWriteError;
}
