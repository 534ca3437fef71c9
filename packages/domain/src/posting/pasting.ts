import type { PastedAd } from '../paste/pastedAd';
import { EMPTY_POSTING_VALUES as EMPTY, type PostingValues } from './draft';
import { typedAttributes } from './editing';
import { typedNumber } from './pricing';

/** A form, and the names of its fields that a pasted ad filled and the seller has not touched. */
interface MarkedForm {
  values: PostingValues;
  toCheck: string[];
}

/** Values that are filled, marked and unmarked together, by the name of their mark. */
const GROUPS = {
  title: ['title'],
  body: ['body'],
  price: ['price', 'price_unit', 'salary_min', 'salary_max', 'currency', 'negotiable'],
  place: ['city_id', 'district_id', 'ward_id', 'new_ward_id', 'street_id', 'project_id'],
} satisfies Record<string, (keyof PostingValues)[]>;

const attributeMark = (key: string) => `attributes.${key}`;

function valuesOfAd({ title, body, price, salary, ...ad }: PastedAd): PostingValues {
  return {
    ...EMPTY,
    title,
    body,
    price: typedNumber(price?.amount),
    price_unit: price?.unit ?? null,
    salary_min: typedNumber(salary?.min),
    salary_max: typedNumber(salary?.max),
    currency: salary?.currency ?? EMPTY.currency,
    city_id: ad.city_id ?? null,
    district_id: ad.district_id ?? null,
  };
}

/** Fills what is empty or was filled by an earlier reading. What the seller typed stays. */
export function withPastedAd({ values, toCheck }: MarkedForm, ad: PastedAd): MarkedForm {
  const read = valuesOfAd(ad);
  const marks: string[] = [];
  const filled = { ...values };

  for (const [mark, keys] of Object.entries(GROUPS)) {
    const isEmptyIn = (form: PostingValues) => keys.every((key) => form[key] === EMPTY[key]);
    if (!toCheck.includes(mark) && !isEmptyIn(values)) continue;
    Object.assign(filled, Object.fromEntries(keys.map((key) => [key, read[key]])));
    if (!isEmptyIn(read)) marks.push(mark);
  }

  const own = Object.fromEntries(
    Object.entries(values.attributes).filter(
      ([key, typed]) => typed !== '' && !toCheck.includes(attributeMark(key)),
    ),
  );
  const answers = typedAttributes(ad.attributes);
  // A model means nothing under another brand.
  if (own.brand_id && own.brand_id !== answers.brand_id) delete answers.model_id;
  const answered = Object.keys(answers).filter((key) => !(key in own));

  return {
    values: { ...filled, attributes: { ...answers, ...own } },
    toCheck: [...marks, ...answered.map(attributeMark)],
  };
}

/** The marks that are left once the seller has changed the form from `values` to `after`. */
export function marksAfter({ values, toCheck }: MarkedForm, after: PostingValues): string[] {
  const touched = [
    ...Object.entries(GROUPS)
      .filter(([, keys]) => keys.some((key) => values[key] !== after[key]))
      .map(([mark]) => mark),
    ...Object.keys(values.attributes)
      .filter((key) => values.attributes[key] !== after.attributes[key])
      .map(attributeMark),
  ];
  return toCheck.filter((mark) => !touched.includes(mark));
}
