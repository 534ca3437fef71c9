import * as z from 'zod/mini';
import { MESSAGES } from '../text/messages';

/** The body of every error answer. Its texts are Vietnamese and fit to show. */
export const errorBodySchema = z.object({
  code: z.string(),
  message: z.string(),
  fields: z.optional(z.record(z.string(), z.string())),
});

/** Why something did not work, as machines keep it and screens show it. */
export type Failure = z.infer<typeof errorBodySchema>;

/** Messages by field name; nested names are joined by dots, as in "attributes.area". */
export type FieldErrors = Record<string, string>;

/** Codes that more than one feature acts on. A broken business rule has a code of its own. */
export const FAILURE_CODE = {
  invalid: 'invalid_input',
  unauthorized: 'unauthorized',
  forbidden: 'forbidden',
  notFound: 'not_found',
  tooLarge: 'too_large',
  rateLimited: 'rate_limited',
  server: 'server_error',
  offline: 'offline',
} as const;

/** Carries a failure through a promise rejection. */
export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function toFailure(error: unknown): Failure {
  return error instanceof FailureError
    ? error.failure
    : { code: FAILURE_CODE.server, message: MESSAGES.generalError };
}

export function invalidFields(fields: FieldErrors): Failure {
  return { code: FAILURE_CODE.invalid, message: MESSAGES.badRequest, fields };
}

/** Whether the same request could work a little later. */
export function isTransient({ code }: Failure): boolean {
  return code === FAILURE_CODE.offline || code === FAILURE_CODE.server;
}
