import { CATEGORY, type PostingField } from '@chophien/domain';
import { brandsOf, postingConfigFor } from '@chophien/domain/catalog';
import { PLACE } from './listings';

function firstAnswer(field: PostingField, brandId: number | undefined): number | undefined {
  switch (field.type) {
    case 'choice':
      return field.choices[0]?.id;
    case 'model':
      return brandId === undefined ? undefined : brandsOf(brandId)?.[0]?.id;
    default:
      return field.min;
  }
}

/** An input of `createListing` that answers a category's whole form. Add the poster's `images`. */
export function samplePosting(categoryId: number = CATEGORY.motorbike) {
  const attributes: Record<string, number | undefined> = {};
  for (const field of postingConfigFor(categoryId)?.fields ?? []) {
    attributes[field.key] = firstAnswer(field, attributes.brand_id);
  }
  return {
    category_id: categoryId,
    title: 'Cần bán gấp, giấy tờ đầy đủ',
    body: 'Dùng kỹ, còn rất mới.\nXem tại nhà.',
    attributes,
    price: 25_500_000,
    city_id: PLACE.hoChiMinh,
    district_id: PLACE.quan7,
  };
}
