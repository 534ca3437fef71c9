import {
  CATEGORY,
  findCategory,
  formatPriceRange,
  leafOf,
  type MenuItem,
  PATH,
  type SearchDirectory,
  type SearchFilters,
  searchUrl,
  type Understood,
} from '@chophien/domain';

const CHOSEN_WARD = 'Phường/xã đã chọn';

export type FilterSection = 'category' | 'place' | 'price';

export function findPlace({ city_id, district_id }: SearchFilters, { cities }: SearchDirectory) {
  const isDistrict = ({ id }: { id: number }) => id === district_id;
  const city = cities.find(({ id, districts }) =>
    city_id === undefined ? districts.some(isDistrict) : id === city_id,
  );
  return { city, district: city?.districts.find(isDistrict) };
}

/** The place filter from its narrowest part outwards. The answer names wards and new provinces. */
export function placeNames(
  filters: SearchFilters,
  directory: SearchDirectory,
  { ward_name, new_province_name }: Understood = {},
): string[] {
  const { city, district } = findPlace(filters, directory);
  const merged = directory.cities.filter(
    ({ new_province_id }) => new_province_id === filters.new_province_id,
  );
  const names = [
    (filters.ward_id ?? filters.new_ward_id) === undefined ? undefined : (ward_name ?? CHOSEN_WARD),
    district?.name,
    city?.name ?? new_province_name ?? merged.map(({ name }) => name).join(' - '),
  ];
  return names.flatMap((name) => name || []);
}

export function priceWord({ category_id }: SearchFilters, { categories }: SearchDirectory): string {
  return findCategory(categories, category_id)?.root.id === CATEGORY.job ? 'Lương' : 'Giá';
}

/** What a result page shows, such as "Xe máy tại Hà Nội, giá dưới 30 triệu". */
export function resultsTitle(
  filters: SearchFilters,
  directory: SearchDirectory,
  understood?: Understood,
): string {
  const path = findCategory(directory.categories, filters.category_id);
  const category = path && leafOf(path).name;
  const place = placeNames(filters, directory, understood).join(', ');
  const q = understood?.corrected_q ?? filters.q;
  const range = formatPriceRange(filters.price_min, filters.price_max);

  let title = category ?? (place || range ? 'Tin đăng' : 'Tất cả tin đăng');
  if (q) title = `Kết quả cho “${q}”${category ? ` trong ${category}` : ''}`;
  if (place) title += ` tại ${place.replace(CHOSEN_WARD, CHOSEN_WARD.toLowerCase())}`;
  if (range) title += `, ${priceWord(filters, directory)} ${range}`.toLowerCase();
  return title;
}

/** The same search without one group of filters. */
export function withoutSection(filters: SearchFilters, section: FilterSection): SearchFilters {
  const { category_id, ...noCategory } = filters;
  const { city_id, district_id, ward_id, new_province_id, new_ward_id, ...noPlace } = filters;
  const { price_min, price_max, ...noPrice } = filters;
  return { category: noCategory, place: noPlace, price: noPrice }[section];
}

/** The home page, then the category and the place, each narrower than the last. */
export function resultsTrail(filters: SearchFilters, directory: SearchDirectory): MenuItem[] {
  const path = findCategory(directory.categories, filters.category_id);
  const { city, district } = findPlace(filters, directory);
  const category_id = path && leafOf(path).id;
  const step = (named: { name: string } | undefined, scope: SearchFilters) =>
    named ? [{ label: named.name, url: searchUrl(scope, directory) }] : [];

  return [
    { label: 'Trang chủ', url: PATH.home },
    ...step(path?.root ?? { name: 'Tất cả tin đăng' }, { category_id: path?.root.id }),
    ...step(path?.child, { category_id }),
    ...step(city, { category_id, city_id: city?.id }),
    ...step(district, { category_id, city_id: city?.id, district_id: district?.id }),
  ];
}
