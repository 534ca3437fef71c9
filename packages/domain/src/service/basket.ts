import * as z from 'zod/mini';
import { SERVICE } from '../listing/service';
import { idSchema } from '../text/schemas';
import { MAX_PUSH_UPS_BOUGHT, MAX_SERVICE_DAYS } from './catalog';

const MAX_ITEMS = 10;
const MAX_CODE_LENGTH = 64;

function quantitySchema(label: string, max: number) {
  const message = `${label} phải là số nguyên từ 1 đến ${max}.`;
  return z.int(message).check(z.gte(1, message), z.lte(max, message));
}

export const serviceDaysSchema = quantitySchema('Số ngày', MAX_SERVICE_DAYS);
export const pushUpsBoughtSchema = quantitySchema('Số lượt đẩy tin', MAX_PUSH_UPS_BOUGHT);

export const basketItemSchema = z.union([
  z.object({ service_id: idSchema, days: serviceDaysSchema }),
  z.object({ service_id: z.literal(SERVICE.pushUp), count: pushUpsBoughtSchema }),
  z.object({ service_id: z.literal(SERVICE.buyCandidate), candidate_id: idSchema }),
  z.object({ plan_id: idSchema }),
]);
export type BasketItem = z.infer<typeof basketItemSchema>;

const productOf = (item: BasketItem) =>
  'plan_id' in item ? `plan ${item.plan_id}` : `service ${item.service_id}`;

export const basketSchema = z.object({
  /** Needed by the services that are sold by the day. */
  classified_id: z.optional(idSchema),
  items: z.array(basketItemSchema).check(
    z.minLength(1, 'Bạn chưa chọn dịch vụ nào.'),
    z.maxLength(MAX_ITEMS, `Mỗi lần mua được tối đa ${MAX_ITEMS} dịch vụ.`),
    z.refine(
      (items: BasketItem[]) => new Set(items.map(productOf)).size === items.length,
      'Mỗi dịch vụ chỉ được chọn một lần.',
    ),
  ),
  /** An empty code is no coupon. */
  coupon_code: z.optional(
    z.string().check(z.trim(), z.maxLength(MAX_CODE_LENGTH, 'Mã giảm giá quá dài.')),
  ),
});
export type Basket = z.infer<typeof basketSchema>;

/** What turns a basket into a purchase. */
export const purchaseShape = {
  /** Made before sending. The same one again answers the same invoice. */
  request_id: z.uuid(),
  /** The total that the buyer saw. Any other is refused as `price_changed`. */
  expected_total: z.int().check(z.gte(0)),
};
