/// <reference path="./bottleneck.d.ts" />
import { setTimeout } from 'node:timers/promises';
import { CodegenieError, messageOf, throwIfAborted, withDeadline } from '@codegenie/contracts';
import { Octokit } from '@octokit/core';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck/light.js';
import type { Address } from './address.ts';

/* These three are judgments. */
const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 300;
const DEADLINE_MS = 60_000;

export interface Pacing {
  readonly signal?: AbortSignal | undefined;
  /** How many milliseconds a second of waiting lasts. */
  readonly second?: number | undefined;
  /** Is told before a wait for a rate limit. */
  readonly onWait?: ((seconds: number) => void) | undefined;
}

export interface Reply {
  readonly data?: Record<string, unknown> | null;
  readonly errors?: readonly {
    readonly type?: string;
    readonly message: string;
    readonly path?: readonly (string | number)[];
  }[];
}

/** A request that got no reply to read. It has no status if the connection failed. */
export interface Failure {
  readonly failure: string;
  readonly status: number | undefined;
}

export type Variables = Readonly<Record<string, unknown>>;

export interface Client {
  query(text: string, variables: Variables, isOnce?: boolean): Promise<Reply | Failure>;
  mutate(text: string, variables: Variables): Promise<Reply | Failure>;
  get(route: string, parameters: Variables): Promise<{ readonly data: unknown } | Failure>;
  wait(seconds: number): Promise<void>;
}

export function createClient(address: Address, token: string, pacing: Pacing): Client {
  const { signal, second = 1000, onWait } = pacing;
  let limitedUntil = 0;
  const secondsWaited = new WeakMap<object, number>();

  async function wait(seconds: number): Promise<void> {
    await setTimeout(seconds * second, undefined, { signal }).catch(() => throwIfAborted(signal));
  }

  /** The plugin's own wait cannot be cancelled, so it is set to nothing and done here. */
  async function outwait(seconds: number, request: object): Promise<boolean> {
    const total = (secondsWaited.get(request) ?? 0) + seconds;
    secondsWaited.set(request, total);
    if (total > LONGEST_WAIT_SECONDS) {
      limitedUntil = Date.now() + seconds * 1000;
      return false;
    }
    onWait?.(seconds);
    await wait(seconds).catch(() => {});
    return !signal?.aborted;
  }

  /** To the plugin every GraphQL request is a write, so reads get an Octokit with no spacing. */
  function octokitWith(spacing: number, retries: number): Octokit {
    const limit = (seconds: number, request: object, count: number) =>
      outwait(seconds, request).then((waited) => waited && count < retries);
    return new (Octokit.plugin(throttling, retry))({
      auth: token,
      baseUrl: address.rest,
      userAgent: 'codegenie',
      log: { debug() {}, info() {}, warn() {}, error() {} },
      request: { fetch: (url: string, init: RequestInit) => send(url, init, signal) },
      retry: { retries, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 422, 429] },
      throttle: {
        write: new Bottleneck.Group({ minTime: spacing }),
        retryAfterBaseValue: 0,
        // The plugin's types say that these return nothing, but it awaits them.
        onRateLimit: (seconds, request, _octokit, count) => limit(seconds, request, count),
        onSecondaryRateLimit: (seconds, request, _octokit, count) =>
          limit(seconds * 2 ** count, request, count),
      },
    });
  }

  const limited = (): Failure | undefined =>
    Date.now() < limitedUntil
      ? { status: 429, failure: `The rate limit lasts until ${new Date(limitedUntil).toJSON()}.` }
      : undefined;

  async function attempt<T>(request: () => Promise<T>): Promise<T | Failure> {
    throwIfAborted(signal);
    try {
      return limited() ?? (await request());
    } catch (error) {
      throwIfAborted(signal);
      const failure = failureOf(error, address);
      return (failure.status && failure.status < 500 && limited()) || failure;
    }
  }

  const post = (octokit: Octokit, query: string, variables: Variables, isOnce = false) =>
    attempt(async (): Promise<Reply | Failure> => {
      // Any other count given here would override `doNotRetry`.
      const request = isOnce ? { retries: 0 } : {};
      // The plugin knows GraphQL by a path that begins so, which Enterprise Server's does not.
      const options = { baseUrl: address.graphql, query, variables, request };
      const { data } = await octokit.request('POST /graphql', options);
      if (data?.data || data?.errors) return data;
      return { status: undefined, failure: `The reply of ${address.graphql} is not GraphQL.` };
    });

  const reader = octokitWith(0, RETRIES);
  // Not even after a rate limit: what justified a mutation may not outlast the wait.
  const writer = octokitWith(second, 0);
  return {
    query: (text, variables, isOnce) => post(reader, text, variables, isOnce),
    mutate: (text, variables) => post(writer, text, variables),
    get: (route, parameters) => attempt(() => reader.request(`GET ${route}`, { ...parameters })),
    wait,
  };
}

function send(url: string, init: RequestInit, signal: AbortSignal | undefined): Promise<Response> {
  // biome-ignore lint/style/noRestrictedGlobals: this is the fleet's one way to the network.
  return fetch(url, { ...init, redirect: 'error', signal: withDeadline(signal, DEADLINE_MS) });
}

function failureOf(error: unknown, { host, rest }: Address): Failure {
  const { status, response } = error as { status?: number; response?: unknown };
  if (status === 401) {
    throw new CodegenieError(
      'not_authenticated',
      `${host} refused the token. Renew it, or run \`gh auth login --hostname ${host}\`.`,
    );
  }
  if (!response)
    return {
      status: undefined,
      failure: `No reply from ${new URL(rest).host}: ${messageOf(error)}.`,
    };
  // Only the plugin's error for RATE_LIMITED has a response and no status.
  if (!status) return { status: 429, failure: `The rate limit of ${host} is used up.` };
  // A gateway's message is a page of HTML.
  const said = status > 500 ? '' : ` ${messageOf(error).slice(0, 200)}`;
  return { status, failure: `${host} answered ${status}.${said}` };
}
