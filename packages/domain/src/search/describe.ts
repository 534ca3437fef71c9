import { CATEGORY } from '../category/ids';
import { findCategory, leafOf } from '../category/tree';
import { priceKindOf } from '../filter/change';
import type { IdKey, PlaceKey } from '../filter/keys';
import { boundsOf, formatRange } from '../filter/ranges';
import type { FilterName } from '../filter/schemas';
import type { SearchDirectory } from './address';
import type { SearchFilters, Understood } from './schemas';
import { findSearchPlace } from './trail';

export function nameOf(filters: SearchFilters, key: IdKey, names: readonly FilterName[]) {
  return names.find((named) => named.key === key && named.id === filters[key])?.name;
}

/** The directory knows cities and districts. Smaller and newer places are named by the server. */
export function placeNamesByKey(
  filters: SearchFilters,
  directory: SearchDirectory,
  names: readonly FilterName[],
): Record<PlaceKey, string | undefined> {
  const { city, district } = findSearchPlace(filters, directory);
  const named = (key: PlaceKey) => nameOf(filters, key, names);
  return {
    project_id: named('project_id'),
    street_id: named('street_id'),
    ward_id: named('ward_id'),
    new_ward_id: named('new_ward_id'),
    district_id: district?.name ?? named('district_id'),
    city_id: city?.name,
    new_province_id: named('new_province_id'),
  };
}

function placeOf(
  filters: SearchFilters,
  directory: SearchDirectory,
  understood: Understood,
  names: readonly FilterName[],
): string {
  const named = placeNamesByKey(filters, directory, names);
  const hasWard = (filters.ward_id ?? filters.new_ward_id) !== undefined;
  const ward = named.ward_id ?? named.new_ward_id ?? understood.ward_name ?? 'phường/xã đã chọn';
  const merged = directory.cities
    .filter(({ new_province_id }) => new_province_id === filters.new_province_id)
    .map(({ name }) => name);
  const province = named.new_province_id ?? understood.new_province_name ?? merged.join(' - ');

  return [
    named.project_id ?? understood.project_name ?? named.street_id ?? understood.street_name,
    hasWard && ward,
    named.district_id,
    named.city_id ?? province,
  ]
    .filter(Boolean)
    .join(', ');
}

/** "Ô tô Toyota Vios", "Cho thuê phòng trọ" or "Việc làm bán hàng". */
function subjectOf(
  filters: SearchFilters,
  directory: SearchDirectory,
  names: readonly FilterName[],
): string {
  const path = findCategory(directory.categories, filters.category_id);
  const named = (key: IdKey) => nameOf(filters, key, names);
  const [property, job, item] = [named('property_type'), named('job_type'), named('item_type')];

  let kind = path && leafOf(path).name;
  if (item) kind = kind ? `${kind}: ${item}` : item;
  if (job && path?.root.id === CATEGORY.job) kind = `${path.root.name} ${job.toLowerCase()}`;
  if (property && path?.root.id === CATEGORY.property) {
    kind = path.child?.name.replace('nhà đất', property.toLowerCase()) ?? property;
  }
  return [kind, named('brand_id'), named('model_id')].filter(Boolean).join(' ');
}

/** What a result page shows, such as "Xe máy Honda tại Hà Nội, giá dưới 30 triệu". */
export function resultsTitle(
  filters: SearchFilters,
  directory: SearchDirectory,
  understood: Understood = {},
  names: readonly FilterName[] = [],
): string {
  const subject = [nameOf(filters, 'col_id', names), subjectOf(filters, directory, names)]
    .filter(Boolean)
    .join(': ');
  const place = placeOf(filters, directory, understood, names);
  const q = understood.corrected_q ?? filters.q;
  const range = formatRange('price', boundsOf(filters, 'price'));
  const isSalary = priceKindOf(directory.categories, filters.category_id) === 'salary';

  let title = subject || (place || range ? 'Tin đăng' : 'Tất cả tin đăng');
  if (q) title = `Kết quả cho “${q}”${subject && ` trong ${subject}`}`;
  if (place) title += ` tại ${place}`;
  if (range) title += `, ${isSalary ? 'lương' : 'giá'} ${range.toLowerCase()}`;
  return title;
}
