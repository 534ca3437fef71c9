import { findCategory, type Spec, wholePrice } from '@chophien/domain';
import { CATEGORY_TREE, describeAttributes } from '@chophien/domain/catalog';
import {
  figureTerms,
  readFacts,
  saysByOwner,
  textTerms,
  titleTerms,
  toWords,
} from '@chophien/domain/query';
import { type ListingRow, leafIdOf } from '../../listing';
import { describePlace, listCities, type namesOfSites } from '../../place';
import { LEXICON } from '../language';
import { placeInOrders } from '../orders';
import { type Measure, stepTerms } from '../scales';
import { facetOf, facetTerm, inTitle } from '../terms';
import { answersOf } from './answers';
import { facetsOf } from './facets';

/** Raise it when terms or facets change, and the next start rebuilds older documents. */
export const DOCUMENT_VERSION = 2;

const NAMING_ATTRIBUTES = ['brand_id', 'model_id', 'property_type'];

export type SiteNames = Awaited<ReturnType<typeof namesOfSites>>;

/** What a listing is and where, which its own words may not say. */
function namesOf(listing: ListingRow, specs: Spec[], sites: SiteNames): string {
  const category = findCategory(CATEGORY_TREE, leafIdOf(listing));
  const { address, new_address } = describePlace(listing);

  return [
    category?.root.name,
    category?.child?.name,
    ...specs.filter(({ key }) => NAMING_ATTRIBUTES.includes(key)).map(({ value }) => value),
    sites.projects.get(listing.project_id ?? 0),
    sites.streets.get(listing.street_id ?? 0),
    address,
    new_address,
    ...listing.other_city_ids.map((id) => listCities().find((city) => city.id === id)?.name),
  ].join(' ');
}

/** A plain price is a range of one value, and a salary's open end reaches any bound. */
function priceRangeOf({ currency, price, salary_min, salary_max }: ListingRow) {
  if (currency !== 'VND') return {};
  const price_low = salary_min === null && salary_max !== null ? 0 : (price ?? undefined);
  const top = salary_max ?? (salary_min === null ? price : Number.MAX_SAFE_INTEGER);
  return { price_low, price_high: top === null ? undefined : Math.max(top, price ?? 0) };
}

function stepsOf(measure: Measure, low: number | undefined, high = low): string[] {
  return high === undefined ? [] : stepTerms(measure, low ?? high, high);
}

/** A listing's row of `search_documents`, and the words that it teaches the vocabulary. */
export function readListing(listing: ListingRow, sites: SiteNames) {
  const { category_id, attributes } = listing;
  const subcategory_id = listing.subcategory_id ?? 0;
  const specs = describeAttributes(leafIdOf(listing), attributes);
  const [title, body] = [toWords(listing.title), toWords(listing.body)];
  const names = toWords(namesOf(listing, specs, sites));

  const {
    terms: facts,
    area,
    bedrooms,
    year,
  } = readFacts({ category_id, title: listing.title, attributes, specs }, LEXICON);
  const answers = answersOf(leafIdOf(listing), attributes, title, facts);
  const priced = { ...listing, price: wholePrice(listing, area) };
  const { columns, segments } = placeInOrders(priced);
  const { price_low, price_high } = priceRangeOf(priced);
  const { mileage } = attributes;
  const facets = [
    ...facetsOf(listing, { answers, bedrooms, isByOwner: saysByOwner([title, body]) }),
    ...segments,
  ];

  const titled = titleTerms(title, LEXICON, category_id);
  const terms = [
    ...titled.map(inTitle),
    ...titled.filter((term) => !term.includes(' ')),
    ...figureTerms(title),
    ...textTerms(body, LEXICON, category_id),
    ...textTerms(names, LEXICON, category_id),
    ...facts,
    ...facets.map(facetTerm),
    ...(subcategory_id === 0 ? [facetTerm(facetOf('subcategory_id', 0))] : []),
    ...stepsOf('price', price_low, price_high),
    ...stepsOf('area', area),
    ...stepsOf('bedrooms', bedrooms),
    ...stepsOf('year', year),
    ...stepsOf('mileage', mileage),
  ];

  const document = {
    listing_id: listing.id,
    user_id: listing.user_id,
    category_id,
    subcategory_id,
    expires_at: listing.expires_at,
    ...columns,
    price_low,
    price_high,
    area,
    bedrooms,
    year,
    mileage,
    version: DOCUMENT_VERSION,
    facets,
    terms: [...new Set(terms)].join('|'),
  };
  return { document, words: [...title, ...names] };
}

export type Document = ReturnType<typeof readListing>['document'];
