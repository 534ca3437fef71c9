import { errorBodySchema, FAILURE_CODE, type Failure, MESSAGES } from '@chophien/domain';
import * as z from 'zod/mini';

/** The server's error body, if it sent one, under the standard message for the status. */
export interface CallError extends Failure {
  /** 0 when no answer came. */
  status: number;
  /** The body's own message, which names the cause. */
  detail?: string;
}

export type CallResult<T> =
  | { success: true; response: T; error: null }
  | { success: false; response: null; error: CallError };

/** Thrown for a status that has no result of its own, such as 413 or 429. */
export class CallRejectedError extends Error {
  constructor(readonly error: CallError) {
    super(`The call was rejected with status ${error.status}`);
  }
}

const BY_STATUS: Record<number, Failure> = {
  400: { code: FAILURE_CODE.invalid, message: MESSAGES.badRequest },
  401: { code: FAILURE_CODE.unauthorized, message: MESSAGES.notLoggedIn },
  403: { code: FAILURE_CODE.forbidden, message: MESSAGES.forbidden },
  404: { code: FAILURE_CODE.notFound, message: MESSAGES.notFound },
};

/** For a refusal without our error body, such as a proxy's. */
const REJECTIONS: Record<number, Failure> = {
  413: { code: FAILURE_CODE.tooLarge, message: 'Dữ liệu gửi lên vượt quá dung lượng cho phép.' },
  429: {
    code: FAILURE_CODE.rateLimited,
    message: 'Bạn thao tác quá nhanh. Hãy đợi một lát rồi thử lại.',
  },
};

function failed(error: CallError): CallResult<never> {
  return { success: false, response: null, error };
}

export function networkFailure(): CallResult<never> {
  return failed({ status: 0, code: FAILURE_CODE.offline, message: MESSAGES.generalError });
}

function parseJson(text: string) {
  try {
    return { body: JSON.parse(text || '{}') };
  } catch {
    return null;
  }
}

/** Maps an answer to its result. The contract, not this function, vouches for the shape of `T`. */
export function toResult<T>(status: number, text: string): CallResult<T> {
  const parsed = parseJson(text);
  const general = { code: FAILURE_CODE.server, message: MESSAGES.generalError };
  if (status >= 200 && status < 300) {
    return parsed
      ? { success: true, response: parsed.body, error: null }
      : failed({ status, ...general });
  }

  const { message: detail, ...body } =
    z.safeParse(z.partial(errorBodySchema), parsed?.body).data ?? {};
  const standard = status >= 500 ? { ...general, message: MESSAGES.notFound } : BY_STATUS[status];
  const error = {
    ...(standard ?? REJECTIONS[status] ?? general),
    ...(status !== 401 && { ...body, ...(detail && { detail }) }),
    status,
  };
  if (!standard) throw new CallRejectedError(error);
  return failed(error);
}

/** What to tell a person: the most exact cause that is known. */
export function describeError({ status, code, message, detail, fields }: CallError): Failure {
  if (status === 0) return { code, message: MESSAGES.offline };
  if (status >= 500) return { code: FAILURE_CODE.server, message: detail ?? MESSAGES.generalError };
  return { code, message: detail ?? message, ...(fields && { fields }) };
}
