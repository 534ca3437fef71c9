import {
  FAILURE_CODE,
  type Failure,
  FailureError,
  type FieldErrors,
  formatWait,
  MESSAGES,
  SECOND_MS,
} from '@chophien/domain';

type ErrorStatus = 400 | 401 | 403 | 404 | 413 | 429;

/** An expected refusal. Throwing one undoes the open transaction and becomes the answer. */
export class ApiError extends FailureError {
  constructor(
    readonly status: ErrorStatus,
    failure: Failure,
    readonly headers: Record<string, string> = {},
  ) {
    super(failure);
  }
}

/** A business rule says no. `field` puts the message beside that input too. */
export function brokenRule(code: string, message: string, field?: string): ApiError {
  return new ApiError(400, { code, message, ...(field && { fields: { [field]: message } }) });
}

export function invalidInput(fields?: FieldErrors): ApiError {
  return new ApiError(400, { code: FAILURE_CODE.invalid, message: MESSAGES.badRequest, fields });
}

/** Clients end the login on a 401, so it means only that the token is missing or refused. */
export function unauthorized(): ApiError {
  const failure = { code: FAILURE_CODE.unauthorized, message: MESSAGES.notLoggedIn };
  return new ApiError(401, failure, { 'WWW-Authenticate': 'Bearer' });
}

export function forbidden(): ApiError {
  return new ApiError(403, { code: FAILURE_CODE.forbidden, message: MESSAGES.forbidden });
}

export function notFound(): ApiError {
  return new ApiError(404, { code: FAILURE_CODE.notFound, message: MESSAGES.notFound });
}

export function tooLarge(message: string): ApiError {
  return new ApiError(413, { code: FAILURE_CODE.tooLarge, message });
}

export function tooManyRequests(reason: string, waitMs: number): ApiError {
  const message = `${reason} Bạn hãy thử lại sau ${formatWait(waitMs)}.`;
  const seconds = Math.max(1, Math.ceil(waitMs / SECOND_MS));
  return new ApiError(
    429,
    { code: FAILURE_CODE.rateLimited, message },
    { 'Retry-After': `${seconds}` },
  );
}

/** The value, or a 404 when there is none. */
export function found<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw notFound();
  return value;
}
