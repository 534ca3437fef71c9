import * as z from 'zod/mini';
import { OPEN_INVOICE_DAYS } from '../invoice/status';
import { paymentProviderSchema } from '../payment/schemas';
import { basketSchema } from '../service/basket';
import { DAY_MS } from '../time/format';

/** What the buyer saw when pressing the pay button. */
const consentSchema = z.object({
  total: z.int(),
  /** Null when the wallet was enough. */
  top_up: z.nullable(
    z.object({ amount: z.int(), provider: paymentProviderSchema, request_id: z.uuid() }),
  ),
  /** A deadline, in milliseconds. */
  until: z.number(),
});
export type CheckoutConsent = z.infer<typeof consentSchema>;

export const storedCheckoutSchema = z.object({
  version: z.literal(1),
  /** Stored before anything is bought, so that every tab of the page buys under the same one. */
  request_id: z.uuid(),
  basket: z.nullable(basketSchema),
  consent: z.nullable(consentSchema),
  invoice_id: z.nullable(z.int()),
  deposit_id: z.nullable(z.int()),
  saved_at: z.number(),
});
export type StoredCheckout = z.infer<typeof storedCheckoutSchema>;

/** Whether the pay button has been pressed, so that there is more to it than a choice. */
export function isCheckoutUnderWay(stored: StoredCheckout | null): boolean {
  return Boolean(stored?.consent ?? stored?.invoice_id ?? stored?.deposit_id);
}

/** By then its invoice has lapsed. */
export function isCheckoutStale({ saved_at }: StoredCheckout, now: number): boolean {
  return now - saved_at > OPEN_INVOICE_DAYS * DAY_MS;
}
