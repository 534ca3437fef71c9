import { FailureError, SECOND_MS } from '@chophien/domain';
import type { Call, InputOf, OutputOf } from '../contract/call';
import { callBody, callUrl, liveStreamUrl, type ServiceBases } from './request';
import { createResponseCache, type ResponseCache } from './responseCache';
import {
  CallRejectedError,
  type CallResult,
  describeError,
  networkFailure,
  toResult,
} from './result';
import { type Answer, type Fetch, sendByFetch, sendWithProgress } from './transport';

export interface ClientSettings {
  bases?: ServiceBases;
  fetch?: Fetch;
  cache?: ResponseCache;
  /** The stored token, which every authenticated call sends. */
  getToken?: () => string | null;
  /** Called when the server answers 401 to a token. */
  onTokenRefused?: (token: string) => void;
}

export interface CallOptions {
  /** Sent instead of the stored token, and also with a call that is open to anyone. */
  token?: string;
  signal?: AbortSignal;
  /** Lets a small request outlive the page. */
  keepalive?: boolean;
  /** Reports how much of the body has been sent, from 0 to 1. Browsers only. */
  onProgress?: (fraction: number) => void;
}

export interface ApiClient {
  /** Gives `{ success, response, error }`, or throws `CallRejectedError` for other statuses. */
  call<C extends Call>(
    call: C,
    input: InputOf<C>,
    options?: CallOptions,
  ): Promise<CallResult<OutputOf<C>>>;
  /** Gives the response, or throws a `FailureError` whose message is fit to show. */
  load<C extends Call>(call: C, input: InputOf<C>, options?: CallOptions): Promise<OutputOf<C>>;
  /** The address for an `EventSource`, given a ticket from `requestTicket`. */
  liveStreamUrl(ticket: string): string;
}

export function createClient(settings: ClientSettings = {}): ApiClient {
  const cache = settings.cache ?? createResponseCache();

  function exchange(
    call: Call,
    input: object,
    { token, signal, keepalive, onProgress }: CallOptions,
  ): Promise<Answer> {
    const url = callUrl(call, input, settings.bases);
    const body = callBody(call, input);
    const headers = {
      ...(typeof body === 'string' && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const request = { method: call.method, headers, body, signal, keepalive };
    const send = () =>
      onProgress
        ? sendWithProgress(url, request, onProgress)
        : sendByFetch(settings.fetch ?? fetch, url, request);

    if (!call.cache || call.cache.seconds === 0 || call.method !== 'GET' || token) return send();
    const { seconds } = call.cache;
    return cache.through(url, send, seconds && seconds * SECOND_MS);
  }

  const client: ApiClient = {
    async call(call, input, options = {}) {
      const stored = call.access === 'anyone' ? null : settings.getToken?.();
      const token = options.token ?? stored ?? undefined;
      const answer = await exchange(call, input, { ...options, token }).catch(() => null);
      if (!answer) return networkFailure();
      if (answer.status === 401 && token) settings.onTokenRefused?.(token);
      return toResult(answer.status, answer.text);
    },

    async load(call, input, options) {
      const result = await client.call(call, input, options).catch((error: unknown) => {
        throw error instanceof CallRejectedError
          ? new FailureError(describeError(error.error))
          : error;
      });
      if (!result.success) throw new FailureError(describeError(result.error));
      return result.response;
    },

    liveStreamUrl: (ticket) => liveStreamUrl(ticket, settings.bases),
  };
  return client;
}
