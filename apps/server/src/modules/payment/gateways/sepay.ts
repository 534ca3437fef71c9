import { MINUTE_MS, SECOND_MS } from '@chophien/domain';
import * as z from 'zod/mini';
import { hmac, isSameSignature, readJson, wholeNumber } from './signing';

const CLOCK_TOLERANCE_MS = 5 * MINUTE_MS;

const optionalText = z.nullish(z.string());

const transferSchema = z.object({
  id: wholeNumber,
  accountNumber: z.string(),
  subAccount: optionalText,
  code: optionalText,
  content: optionalText,
  referenceCode: optionalText,
  transferType: z.string(),
  transferAmount: wholeNumber,
});

/** The transfer that SePay reports; undefined unless it is signed, and was signed just now. */
export async function readSepayWebhook(secret: string, request: Request, now: number) {
  const timestamp = request.headers.get('X-SePay-Timestamp') ?? '';
  const body = await request.text();
  const expected = `sha256=${hmac('sha256', secret, `${timestamp}.${body}`)}`;

  const isFresh = Math.abs(Number(timestamp) * SECOND_MS - now) <= CLOCK_TOLERANCE_MS;
  const isSigned = isSameSignature(expected, request.headers.get('X-SePay-Signature'));
  return isFresh && isSigned ? readJson(transferSchema, body) : undefined;
}
