import { CATEGORY_TREE, postingConfigFor } from '../catalog';
import { APARTMENT_TYPE, CATEGORY } from '../category/ids';
import { categoryOfDeal, type Deal } from '../property/deal';
import type { PropertyHome } from '../property/homeSchema';
import { priceMonths } from '../property/months';
import type { HousePrices, ProjectSummary } from '../property/schemas';
import { searchUrl } from '../search/address';
import type { SearchFilters } from '../search/schemas';
import { SAMPLE_NOW, sampleListings } from './listings';
import { SAMPLE_CITIES } from './places/units';

export { generateHome, type HomeKind } from './ads/homes';
export { sampleProjects, sampleStreets } from './places/sites';

const urlOf = (filters: SearchFilters) =>
  searchUrl(filters, { categories: CATEGORY_TREE, cities: SAMPLE_CITIES });

const districtsWithCity = () =>
  SAMPLE_CITIES.flatMap((city) => city.districts.map((district) => ({ ...district, city })));

export function samplePropertyHome(deal: Deal = 'sale'): PropertyHome {
  const category_id = categoryOfDeal(deal);
  const field = postingConfigFor(category_id)?.fields.find(({ key }) => key === 'property_type');
  const counted = (most: number, index: number) => Math.round(most / (index + 1));

  return {
    total: 12_840,
    total_is_exact: true,
    kinds: (field?.type === 'choice' ? field.choices : []).map(({ id, name }, index) => ({
      id,
      name,
      url: urlOf({ category_id, property_type: id }),
      total: counted(5240, index),
    })),
    cities: SAMPLE_CITIES.map(({ id, name }, index) => ({
      id,
      name,
      url: urlOf({ category_id, city_id: id }),
      total: counted(6980, index),
    })),
    districts: districtsWithCity()
      .slice(1, 7)
      .map(({ id, name, city }, index) => ({
        id,
        name: `${name}, ${city.name}`,
        url: urlOf({ category_id, city_id: city.id, district_id: id }),
        total: counted(1412, index),
      })),
    latest: sampleListings({ count: 10, categoryId: category_id }),
  };
}

export function sampleLatestProjects(): ProjectSummary[] {
  const rows = [
    [45, 'The Metropole Thủ Thiêm', 'Thủ Đức, TP. Hồ Chí Minh', 48, 182_000_000, 38_000_000],
    [43, 'Eco Green Saigon', 'Quận 7, TP. Hồ Chí Minh', 126, 64_500_000, 15_000_000],
    [40, 'Vinhomes Smart City', 'Nam Từ Liêm, Hà Nội', 9, 71_200_000, null],
    [36, 'Monarchy Đà Nẵng', 'Sơn Trà, Đà Nẵng', 0, null, null],
  ] as const;
  return rows.map(([id, name, location, total, sale_price_per_m2, monthly_rent]) => ({
    ...{ id, name, location, total, sale_price_per_m2, monthly_rent },
    url: urlOf({ category_id: CATEGORY.property, project_id: id }),
    total_is_exact: true,
  }));
}

const HOUSE_TYPE = { sale: 2537, rent: 2813 };

/** In percent of the latest price. One month had too few listings. */
const PRICE_LEVELS = [88, 90, 89, 92, null, 94, 93, 97, 98, 97, 99, 100];

export function sampleHousePrices(district_id = 778, deal: Deal = 'sale'): HousePrices {
  const district = districtsWithCity().find(({ id }) => id === district_id);
  const base = deal === 'sale' ? 104_000_000 : 185_000;
  const pointsAt = (latest: number, count: number) =>
    PRICE_LEVELS.map((level) =>
      level === null ? null : { median: Math.round((latest * level) / 100), count },
    );

  return {
    deal,
    district_id,
    district_name: district?.name ?? 'Quận 7',
    months: priceMonths(SAMPLE_NOW).map(({ name }) => name),
    series: [
      { property_type: null, name: 'Tất cả', points: pointsAt(base * 0.9, 88) },
      { property_type: HOUSE_TYPE[deal], name: 'Nhà ở', points: pointsAt(base, 64) },
      {
        property_type: APARTMENT_TYPE[deal],
        name: 'Căn hộ, chung cư',
        points: pointsAt(base * 0.55, 21),
      },
    ],
  };
}
