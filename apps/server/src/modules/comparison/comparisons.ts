import {
  type Attributes,
  CATEGORY,
  type Currency,
  type SearchFilters,
  type UsualPrice,
} from '@chophien/domain';
import { describeAttributes, SUBCATEGORY } from '@chophien/domain/catalog';
import { describePlace, type ListingPlace } from '../place';

/** A thing whose usual price is wanted. It need not be a listing yet. */
export interface Subject {
  /** A subcategory, or a root that has none. */
  category_id: number;
  /** Null while the seller has not chosen one. */
  place: ListingPlace | null;
  attributes: Attributes;
  currency: Currency;
}

/** A set of listings whose prices say something about the subject's. */
export interface Comparison {
  measure: UsualPrice['measure'];
  filters: SearchFilters;
  /** An attribute that search cannot filter by, which must be near the subject's. */
  size?: string;
  basis: string;
}

/** Goods without a model that are still priced by one size. Sofas and shirts are not. */
const SIZED_GOODS: Record<number, string> = {
  [SUBCATEGORY.fridge]: 'volume',
  [SUBCATEGORY.airConditioner]: 'horsepower',
  [SUBCATEGORY.washer]: 'load',
  [SUBCATEGORY.television]: 'screen_size',
};

const YEAR_SPANS = [1, 2];

/** The answers in words. "Dòng khác" and its like are no answer: they gather unlike things. */
function wordsOf({ category_id, attributes }: Subject): Record<string, string | undefined> {
  const specs = describeAttributes(category_id, attributes);
  return Object.fromEntries(
    specs.filter(({ value }) => !value.endsWith(' khác')).map(({ key, value }) => [key, value]),
  );
}

const listed = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(', ');

function ofProperty(subject: Subject, measure: Comparison['measure']): Comparison[] {
  if (!subject.place) return [];
  const { city_id, district_id } = subject.place;
  const kind = wordsOf(subject).property_type;
  if (!kind || district_id === null) return [];

  const filters = { property_type: subject.attributes.property_type, city_id, district_id };
  return [{ measure, filters, basis: `${kind} tại ${describePlace(subject.place).location}` }];
}

function ofVehicle(subject: Subject): Comparison[] {
  const { brand_id, model_id, vehicle_year: year } = subject.attributes;
  const words = wordsOf(subject);
  if (!words.model_id || !year) return [];

  return YEAR_SPANS.map((span) => ({
    measure: 'price',
    filters: { brand_id, model_id, vehicle_year_min: year - span, vehicle_year_max: year + span },
    basis: `${words.brand_id} ${words.model_id}, đời ${year} hoặc lệch tối đa ${span} năm`,
  }));
}

function ofPhone(subject: Subject): Comparison[] {
  const { brand_id, model_id, storage, condition } = subject.attributes;
  const words = wordsOf(subject);
  if (!words.model_id) return [];

  const filters = { brand_id, model_id, condition };
  const name = `${words.brand_id} ${words.model_id}`;
  const state = words.condition?.toLowerCase();
  return [
    {
      measure: 'price',
      filters: { ...filters, storage },
      basis: listed(name, words.storage, state),
    },
    { measure: 'price', filters, basis: listed(name, state) },
  ];
}

function ofJob(subject: Subject): Comparison[] {
  const { job_type, contract_type } = subject.attributes;
  const words = wordsOf(subject);
  if (!words.job_type) return [];

  const filters = { job_type, contract_type };
  const basis = listed(`Ngành ${words.job_type}`, words.contract_type?.toLowerCase());
  const nationwide: Comparison = { measure: 'salary', filters, basis: `${basis}, trên toàn quốc` };
  if (!subject.place) return [nationwide];

  const inCity = { ...filters, city_id: subject.place.city_id };
  return [
    { measure: 'salary', filters: inCity, basis: `${basis}, cùng tỉnh, thành phố` },
    nationwide,
  ];
}

function ofSizedGoods(subject: Subject): Comparison[] {
  const { item_type, condition } = subject.attributes;
  const words = wordsOf(subject);
  const size = SIZED_GOODS[subject.category_id];
  if (!size || !words[size]) return [];

  const basis = listed(`Cùng loại, khoảng ${words[size]}`, words.condition?.toLowerCase());
  return [{ measure: 'price', filters: { item_type, condition }, size, basis }];
}

/** The fair comparisons, the closest first. None where prices cannot be compared. */
export function comparisonsOf(subject: Subject): Comparison[] {
  switch (subject.category_id) {
    case CATEGORY.propertySale:
      return ofProperty(subject, 'price_per_m2');
    case CATEGORY.propertyRent:
      return ofProperty(subject, 'rent_per_m2');
    case CATEGORY.car:
    case CATEGORY.motorbike:
      return ofVehicle(subject);
    case CATEGORY.jobDescription:
      return ofJob(subject);
    case SUBCATEGORY.phone:
      return ofPhone(subject);
    default:
      return ofSizedGoods(subject);
  }
}
