import {
  buildOpenApiDocument,
  type Call,
  type CallName,
  callNames,
  calls,
  pathParameters,
  routePattern,
} from '@chophien/api/contract';
import { FAILURE_CODE, MESSAGES } from '@chophien/domain';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Context } from '../context';
import { admits } from './access';
import { ApiError, forbidden, notFound, unauthorized } from './apiError';
import { CACHE_CONTROL } from './cacheControl';
import type { Caller, Handlers, RequestContext } from './handler';
import { assertOwns, type Ownership } from './ownership';
import { readCall } from './readCall';
import { outageOf, RETRY_SOON } from './unavailable';
import type { Visit } from './visit';

const REFERENCE_DATA_SECONDS = 300;

/** A call with an `action` that has been carried out. */
export interface StaffAction {
  /** Null for the command line. */
  actorId: number | null;
  call: Call;
  input: object;
  output: unknown;
}

/** What the modules bring to the API. */
interface Implementation {
  handlers: Handlers;
  authenticate(context: Context, token: string): Promise<Caller | null>;
  ownership: Ownership;
  recordAction(context: Context, action: StaffAction): Promise<void>;
}

/** A call with its own handler. `Handlers` has matched their types; routing needs neither. */
interface Route {
  call: Call;
  handle(input: object, context: RequestContext): unknown;
}

function json(body: unknown, status: number, headers: Record<string, string> = {}): Response {
  const text = JSON.stringify(body);
  return new Response(text, {
    status,
    headers: {
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Length': String(Buffer.byteLength(text)),
      'Cache-Control': CACHE_CONTROL.never,
      ...headers,
    },
  });
}

const refusal = ({ failure, status, headers }: ApiError) => json(failure, status, headers);

function cacheHeaders({ cache }: Call): Record<string, string> {
  const seconds = cache?.seconds ?? REFERENCE_DATA_SECONDS;
  return cache ? { 'Cache-Control': CACHE_CONTROL.shared(seconds) } : {};
}

/** A fixed path, such as `/favorites/all`, must be tried before `/favorites/{id}`. */
function fixedPathsFirst(a: CallName, b: CallName): number {
  return pathParameters(calls[a]).length - pathParameters(calls[b]).length;
}

/** Everything under /api, derived from the contract. */
export function createApi(context: Context, implementation: Implementation) {
  const { handlers, authenticate, ownership, recordAction } = implementation;
  const api = new Hono<{ Bindings: Visit }>({ strict: false });

  async function findCaller(call: Call, authorization = ''): Promise<Caller | null> {
    // A cached answer is shared, so it must not depend on who asks.
    const token = call.cache ? undefined : /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    const user = token ? await authenticate(context, token) : null;
    if (!user && call.access !== 'anyone') throw unauthorized();
    if (user && !admits(call.access, user)) throw forbidden();
    return user;
  }

  /** What staff do is kept together with its entry in the audit log, or not at all. */
  function carryOut({ call, handle }: Route, input: object, request: RequestContext) {
    // Parsing drops whatever the contract does not promise.
    const answer = async () => z.parse(call.output, await handle(input, request));
    const actorId = request.user?.id;
    if (!call.action || actorId === undefined) return answer();

    return context.transaction(async () => {
      const output = await answer();
      await recordAction(context, { actorId, call, input, output });
      return output;
    });
  }

  for (const name of callNames.toSorted(fixedPathsFirst)) {
    const route: Route = { call: calls[name], handle: handlers[name] };
    const { call } = route;
    const pattern = routePattern(call);
    api.on(call.method, pattern, async (c) => {
      c.env.callPattern = pattern;
      const user = await findCaller(call, c.req.header('Authorization'));
      const input = await readCall(call, c);
      if (user) await assertOwns(context, ownership, call, user.id, input);
      const output = await carryOut(route, input, { ...context, ...c.env, user });
      return json(output, 200, cacheHeaders(call));
    });
  }

  let description: object | undefined;
  api.get('/api/openapi.json', () => {
    description ??= buildOpenApiDocument();
    return json(description, 200);
  });

  api.notFound(() => refusal(notFound()));
  api.onError((error, c) => {
    if (error instanceof ApiError) return refusal(error);
    c.env.log.error({ error }, 'A call failed');
    const outage = outageOf(error);
    if (outage) return json(outage, 503, RETRY_SOON);
    return json({ code: FAILURE_CODE.server, message: MESSAGES.generalError }, 500);
  });
  return api;
}

export type Api = ReturnType<typeof createApi>;
