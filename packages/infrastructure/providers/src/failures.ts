import {
  CodegenieError,
  cutTo,
  type ErrorCode,
  messageOf,
  systemCodeOf,
} from '@codegenie/contracts';
import type { Endpoint } from './endpoint.ts';

/** What the `APIError` of each SDK has. An error within a stream has no status. */
interface ServiceError {
  readonly status?: number;
  readonly headers?: Headers;
  readonly type?: string | null;
  /** OpenAI's. */
  readonly code?: string | number | null;
  /** Anthropic's. */
  readonly errorCode?: string | null;
  readonly apiMessage?: string | null;
  readonly error?: { readonly message?: unknown };
  readonly cause?: unknown;
}

export interface Failure {
  readonly code: ErrorCode;
  /** What happened, as a clause. */
  readonly what: string;
  readonly advice: string;
  /** `connection`: nothing answered, which may pass only if something has before. */
  readonly passes: boolean | 'connection';
  readonly retryAfterMs?: number | undefined;
}

/** A judgment: enough for a service's sentence, and not for a proxy's page. */
const QUOTED_LENGTH = 300;
const QUOTA = /insufficient_quota|spend_limit|billing_error|credit balance|usage limits/i;
const TOO_LONG = /context.(length|window|size|limit)|(prompt|input) is too long/i;
const NO_MODEL = /model_not_found|not a valid model|invalid model/i;
const BROKEN = /^(ECONNRESET|EPIPE|UND_ERR_(SOCKET|BODY_TIMEOUT|HEADERS_TIMEOUT))$/;

export function failureOf(error: unknown, endpoint: Endpoint): Failure {
  const failed = error as ServiceError;
  if (failed.headers) return ofAnswer(failed, endpoint);
  const cause = rootOf(error);
  const detail = quoted(messageOf(cause) || String(systemCodeOf(cause)), endpoint);
  // Only an `APIError` has the field, and one with no headers is of a request that got no answer.
  if ('status' in failed && !BROKEN.test(systemCodeOf(cause) ?? '')) {
    const what = `Cannot reach ${endpoint.url} (${detail})`;
    const advice = 'Check the network and --base-url.';
    return { code: 'model_unreachable', what, advice, passes: 'connection' };
  }
  const what = `The reply of ${endpoint.url} broke off (${detail})`;
  return { code: 'model_failed', what, advice: 'Try again later.', passes: true };
}

export function errorOf({ code, what, advice }: Failure): CodegenieError {
  // With no cause, since the SDK's error may quote the key.
  return new CodegenieError(code, `${what}. ${advice}`);
}

function ofAnswer(error: ServiceError, endpoint: Endpoint): Failure {
  // Some gateways give a stream's error its status as a code.
  const status = error.status ?? (typeof error.code === 'number' ? error.code : undefined);
  const words = String(error.apiMessage ?? error.error?.message ?? messageOf(error));
  const numbered = !status || words.startsWith(`${status}`) ? words : `${status} ${words}`;
  const signs = [error.type, error.code, error.errorCode, words].join(' ');
  const known = verdictOf(status ?? 0, signs, endpoint);
  const passes = !known && isPassing(status, error);
  const [code, what, advice]: Verdict =
    known ??
    (passes
      ? ['model_failed', 'could not answer', 'Try again later.']
      : ['model_refused', 'refused the request', `Check that this key may use ${endpoint.model}.`]);
  return {
    ...{ code, advice, passes, retryAfterMs: retryAfterOf(error.headers) },
    what: `${endpoint.url} ${what} (${quoted(numbered, endpoint)})`,
  };
}

type Verdict = readonly [code: ErrorCode, what: string, advice: string];

/** The failures that have a remedy of their own. */
function verdictOf(status: number, signs: string, endpoint: Endpoint): Verdict | undefined {
  const { model, key, keyVariable } = endpoint;
  if (status === 401) {
    const what = key ? `refused the key in ${keyVariable}` : 'needs a key';
    return ['not_authenticated', what, `Put a valid key in ${keyVariable}.`];
  }
  if (status === 402 || QUOTA.test(signs)) {
    return ['quota_spent', 'says that the quota is spent', "Check the account's billing."];
  }
  if (status === 413 || TOO_LONG.test(signs)) {
    return ['context_exceeded', 'found the prompt too long', `Set context_window for ${model}.`];
  }
  if (NO_MODEL.test(signs) || (status === 404 && /\bmodel/i.test(signs))) {
    return ['unknown_model', `has no model "${model}"`, 'Choose another with --model.'];
  }
  if (status >= 300 && status < 400) {
    return ['model_unreachable', 'redirects, which is not followed', 'Give the final --base-url.'];
  }
  if (status === 404 || status === 405) {
    return ['model_unreachable', 'does not serve this API', 'Check --base-url and --provider.'];
  }
  return undefined;
}

/** The same statuses as in each SDK's `shouldRetry`. */
function isPassing(status: number | undefined, { headers, type }: ServiceError): boolean {
  if (!status) return type !== 'invalid_request_error';
  if (headers?.get('x-should-retry') === 'false') return false;
  return [408, 409, 429].includes(status) || status >= 500;
}

/** Retry-After is in seconds, or is a date. */
function retryAfterOf(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  const exact = Number.parseFloat(headers?.get('retry-after-ms') ?? '');
  const forms = [exact, Number(after || Number.NaN) * 1000, Date.parse(after) - Date.now()];
  const milliseconds = forms.find(Number.isFinite);
  return milliseconds === undefined ? undefined : Math.max(0, milliseconds);
}

function rootOf(error: unknown): unknown {
  const { cause } = error as ServiceError;
  return cause ? rootOf(cause) : error;
}

function quoted(text: string, { key }: Endpoint): string {
  // A stand-in for a key, such as `x`, would be found in every word.
  const safe = key && key.length >= 8 ? text.replaceAll(key, '[key]') : text;
  const line = safe.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return cutTo(line, QUOTED_LENGTH);
}
