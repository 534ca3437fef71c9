import {
  isCheckoutUnderWay,
  STORAGE_KEY,
  type StoredCheckout,
  storedCheckoutSchema,
} from '@chophien/domain';
import type { SafeStorage } from '../runtime/storage';

/** All but the time, which changes with every answer. */
const contentOf = (checkout: StoredCheckout | null) =>
  JSON.stringify(checkout && storedCheckoutSchema.safeParse({ ...checkout, saved_at: 0 }).data);

/** One tab's view of the checkout that all tabs of a page share. */
export function checkoutStore(storage: SafeStorage, userId: number, scope: string) {
  const key = `${STORAGE_KEY.checkoutPrefix}${userId}:${scope}`;
  const read = () => storage.readJson(key, storedCheckoutSchema);
  const found = read();
  let known = contentOf(found);

  function write(checkout: StoredCheckout | null): void {
    if (contentOf(checkout) === known) return;
    const stored = read();
    // A mere choice in this tab must not wipe out a payment that another has begun.
    const isAnothers = isCheckoutUnderWay(stored) && contentOf(stored) !== known;
    known = contentOf(checkout);
    if (!isAnothers || isCheckoutUnderWay(checkout)) storage.writeJson(key, checkout);
  }

  return { found, write };
}
