import { type Choice, categoryOfDeal, type Deal, findSearchPlace } from '@chophien/domain';
import { postingConfigFor } from '@chophien/domain/catalog';
import { DIRECTORY } from '../place';

export function findDistrict(district_id: number) {
  const { city, district } = findSearchPlace({ district_id }, DIRECTORY);
  return city && district && { city, district };
}

export function kindsOf(deal: Deal): Choice[] {
  const fields = postingConfigFor(categoryOfDeal(deal))?.fields;
  const field = fields?.find(({ key }) => key === 'property_type');
  return field?.type === 'choice' ? field.choices : [];
}
