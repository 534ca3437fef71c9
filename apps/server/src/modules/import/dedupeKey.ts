import { createHash } from 'node:crypto';
import { foldText } from '@chophien/domain';
import type { Ad } from './ad';

/**
 * Equal for rows that say the same, however they spell it. Keys are stored: a change to what goes
 * into them would make the next run import every row again.
 */
export function dedupeKeyOf(ad: Ad): string {
  const content = [
    [ad.category_id, ad.subcategory_id],
    [ad.title, ad.body].map((text) => foldText(text).replace(/\s+/g, ' ')),
    [ad.price, ad.price_unit, ad.currency, ad.salary?.min ?? null, ad.salary?.max ?? null],
    [ad.district_id, ad.ward_id, ad.new_ward_id, ad.unnamed_places, ad.city_is_assumed],
    [ad.city_id, ...ad.other_city_ids].toSorted((a, b) => a - b),
  ];
  return `import:${createHash('sha256').update(JSON.stringify(content)).digest('base64url')}`;
}
