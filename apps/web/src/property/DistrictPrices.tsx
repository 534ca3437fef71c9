import { getHousePrices, useCall } from '@chophien/api';
import { dataOf, dealOfCategory, type SearchFilters } from '@chophien/domain';
import { DistrictPricesCard } from '@chophien/ui';

/** The price card beside results. It is an extra, so while it loads or fails there is nothing. */
export function DistrictPrices({ filters }: { filters: SearchFilters }) {
  const { category_id, district_id, property_type } = filters;
  const deal = dealOfCategory(category_id);
  const prices = dataOf(
    useCall(getHousePrices, deal && district_id ? { district_id, deal } : null),
  );
  return prices ? <DistrictPricesCard prices={prices} propertyType={property_type} /> : null;
}
