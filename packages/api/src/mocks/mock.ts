import { FAILURE_CODE, type Failure, invalidFields, MESSAGES, validate } from '@chophien/domain';
import { delay, type HttpHandler, HttpResponse, type HttpResponseResolver, http } from 'msw';
import {
  type Call,
  type OutputOf,
  type ParsedInputOf,
  pathParameters,
  routePattern,
} from '../contract/call';
import { readInput } from '../contract/readInput';
import { type CallName, type Calls, callNames, calls } from '../contract/registry';
import { examples } from './examples';
import { liveStream } from './liveStream';

const STANDARD_FAILURES = {
  400: { code: FAILURE_CODE.invalid, message: MESSAGES.badRequest },
  401: { code: FAILURE_CODE.unauthorized, message: MESSAGES.notLoggedIn },
  403: { code: FAILURE_CODE.forbidden, message: MESSAGES.forbidden },
  404: { code: FAILURE_CODE.notFound, message: MESSAGES.notFound },
  413: { code: FAILURE_CODE.tooLarge, message: 'Dữ liệu gửi lên quá lớn.' },
  429: { code: FAILURE_CODE.rateLimited, message: 'Bạn hãy thử lại sau 1 phút.' },
  500: { code: FAILURE_CODE.server, message: MESSAGES.generalError },
} satisfies Record<number, Failure>;

export type FailureStatus = keyof typeof STANDARD_FAILURES;

/** An error answer, for a resolver to return. */
export function refusal(status: FailureStatus, failure?: Partial<Failure>): Response {
  return HttpResponse.json({ ...STANDARD_FAILURES[status], ...failure }, { status });
}

type Reply<C extends Call> = OutputOf<C> | Response | undefined;

/** Gets the validated input. Returning nothing answers 404. */
export type Resolver<C extends Call> = (
  input: ParsedInputOf<C>,
  request: Request,
) => Reply<C> | Promise<Reply<C>>;

/** Calls that answer `{ items, total }`. */
type ListCall = Extract<Calls[CallName], { output: { shape: { items: unknown; total: unknown } } }>;

const METHODS = { GET: http.get, POST: http.post, PUT: http.put, DELETE: http.delete };

function intercept(call: Call, resolver: HttpResponseResolver): HttpHandler {
  return METHODS[call.method](`*${routePattern(call)}`, resolver);
}

/** Answers a call as the server would: 401 without a token, 400 for bad input, else the resolver. */
function answers<C extends Call>(call: C, resolve: Resolver<C>): HttpHandler {
  return intercept(call, async ({ request, params }) => {
    if (call.access !== 'anyone' && !request.headers.has('Authorization')) return refusal(401);
    const checked = validate<C['input']>(
      call.input,
      await readInput(call, request.clone(), params),
    );
    if (!checked.ok) return refusal(400, invalidFields(checked.fields));

    const reply = await resolve(checked.value, request);
    if (reply instanceof Response) return reply;
    return reply === undefined ? refusal(404) : Response.json(call.output.parse(reply));
  });
}

/** Overrides for one call, to give to `msw.use()` on top of `exampleHandlers`. */
export const mock = {
  answers,

  /** Waits, and then lets the next handler answer. Without a time it never does. */
  slow: (call: Call, ms?: number) => intercept(call, () => delay(ms ?? 'infinite')),

  empty: (call: ListCall) =>
    intercept(call, () =>
      Response.json(call.output.parse({ items: [], total: 0, total_is_exact: true })),
    ),

  fails: (call: Call, status: FailureStatus, failure?: Partial<Failure>) =>
    intercept(call, () => refusal(status, failure)),

  offline: (call: Call) => intercept(call, () => HttpResponse.error()),

  liveStream,
};

function exampleHandler<Name extends CallName>(name: Name): HttpHandler {
  return answers<Calls[Name]>(calls[name], examples[name]);
}

/** A fixed path, such as `/users/self`, must be tried before `/users/{id}`. */
function fixedPathsFirst(a: CallName, b: CallName): number {
  return pathParameters(calls[a]).length - pathParameters(calls[b]).length;
}

/** One handler for every call of the contract, answering its example, and a quiet live stream. */
export const exampleHandlers: HttpHandler[] = [
  ...[...callNames].sort(fixedPathsFirst).map(exampleHandler),
  liveStream(),
];
