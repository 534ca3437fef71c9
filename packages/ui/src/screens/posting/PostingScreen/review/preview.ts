import {
  cleanLine,
  dataOf,
  formatNumber,
  type ListingSummary,
  type PostingField,
  type Pricing,
  parseNumber,
  pricePerM2,
  readMoney,
  type Spec,
  streetLabel,
  takesProject,
} from '@chophien/domain';
import type { StepProps } from '../props';

const LEADING_FIELDS = 4;

function answerTo(field: PostingField, { values, models }: StepProps): string | undefined {
  const answer = parseNumber(values.attributes[field.key] ?? '');
  if (answer === null) return undefined;
  if (field.type === 'number') return `${formatNumber(answer)} ${field.unit}`.trim();
  if (field.type === 'year') return String(answer);
  const choices = field.type === 'model' ? dataOf(models) : field.choices;
  return choices?.find(({ id }) => id === answer)?.name;
}

/** The answered questions, in words. */
export function specsOf(draft: StepProps, fields = draft.config.fields): Spec[] {
  return fields.flatMap((field) => {
    const value = answerTo(field, draft);
    return value ? [{ key: field.key, label: field.label, value }] : [];
  });
}

function pricingOf({ config, values }: StepProps): Pricing {
  const price_unit = values.price_unit ?? config.price_units[0] ?? 'total';
  const currency = config.pricing === 'salary' ? values.currency : 'VND';
  const read = (text: string) => readMoney(text, currency, price_unit).amount ?? null;
  const negotiable = { price: null, price_unit, currency, salary: null };

  if (values.negotiable) return negotiable;
  if (config.pricing === 'price') return { ...negotiable, price: read(values.price) };
  const salary = { min: read(values.salary_min), max: read(values.salary_max) };
  return { ...negotiable, price: salary.min ?? salary.max, salary };
}

const joinNames = (...places: ({ name: string } | undefined)[]) =>
  places.flatMap((place) => place?.name ?? []).join(', ');

export function addressesOf({ config, place, streets, projects, values }: StepProps) {
  const chosenStreet = streets && dataOf(streets)?.find(({ id }) => id === values.street_id);
  const street = chosenStreet && { name: streetLabel(chosenStreet.name) };
  const project = projects && dataOf(projects)?.find(({ id }) => id === values.project_id);
  const city = place.cities.find(({ id }) => id === values.city_id);
  const district = city?.districts.find(({ id }) => id === values.district_id);
  const ward = dataOf(place.wards)?.find(({ id }) => id === values.ward_id);
  const province = dataOf(place.provinces)?.find(({ id }) => id === city?.new_province_id);
  const newWardId = values.new_ward_id ?? ward?.new_ward_id;
  const newWard = dataOf(place.newWards)?.find(({ id }) => id === newWardId);

  return {
    short: joinNames(district, city),
    old: joinNames(street, ward, district, city),
    current: newWard && joinNames(street, newWard, province),
    project: takesProject(config) ? project?.name : undefined,
  };
}

/** The draft as a card will show it. It has no id or page yet. */
export function previewListing(draft: StepProps, now: number): ListingSummary {
  const { config, values } = draft;
  const photos = draft.photos.flatMap(({ photo }) => photo ?? []);
  // The server picks a card's facts from its catalog; the leading measures come closest to them.
  const selfExplaining = config.fields
    .slice(0, LEADING_FIELDS)
    .filter((field) => field.type === 'year' || (field.type === 'number' && field.unit !== ''));
  const pricing = pricingOf(draft);
  const attributes = { area: parseNumber(values.attributes.area ?? '') ?? 0 };

  return {
    id: 0,
    url: '',
    title: cleanLine(values.title),
    category_id: config.category_id,
    subcategory_id: config.subcategory_id,
    ...pricing,
    price_per_m2: pricePerM2({ ...pricing, category_id: config.category_id, attributes }),
    city_id: values.city_id ?? 0,
    district_id: values.district_id,
    ward_id: values.ward_id,
    new_province_id: draft.place.provinceId ?? 0,
    new_ward_id: values.new_ward_id,
    location: addressesOf(draft).short,
    highlights: specsOf(draft, selfExplaining).map(({ value }) => value),
    cover: photos[0] ?? null,
    image_count: photos.length,
    services: 0,
    state: 'active',
    contact_name: cleanLine(values.contact_name),
    published_at: new Date(now).toISOString(),
  };
}
