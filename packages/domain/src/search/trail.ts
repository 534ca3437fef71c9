import { findCategory } from '../category/tree';
import { PATH } from '../site/constants';
import type { MenuItem } from '../site/schemas';
import { type SearchDirectory, searchedCategoryOf, searchUrl } from './address';
import type { SearchFilters } from './schemas';

/** The city and district of a search. A district alone implies its city. */
export function findSearchPlace(
  { city_id, district_id }: SearchFilters,
  { cities }: SearchDirectory,
) {
  const isDistrict = ({ id }: { id: number }) => id === district_id;
  const city = cities.find(({ id, districts }) =>
    city_id === undefined ? districts.some(isDistrict) : id === city_id,
  );
  return { city, district: city?.districts.find(isDistrict) };
}

/** The home page, then the category and the place, each narrower than the last. */
export function resultsTrail(filters: SearchFilters, directory: SearchDirectory): MenuItem[] {
  const path = findCategory(directory.categories, filters.category_id);
  const { city, district } = findSearchPlace(filters, directory);
  const category_id = path && searchedCategoryOf(path).id;
  const step = (named: { name: string } | undefined, scope: SearchFilters) =>
    named ? [{ label: named.name, url: searchUrl(scope, directory) }] : [];

  return [
    { label: 'Trang chủ', url: PATH.home },
    ...step(path?.root ?? { name: 'Tất cả tin đăng' }, { category_id: path?.root.id }),
    ...step(category_id === path?.root.id ? undefined : path?.child, { category_id }),
    ...step(city, { category_id, city_id: city?.id }),
    ...step(district, { category_id, city_id: city?.id, district_id: district?.id }),
  ];
}
