import { findCategory, type Spec, vipTier } from '@chophien/domain';
import { CATEGORY_TREE, describeAttributes } from '@chophien/domain/catalog';
import { readFacts, textTerms, titleTerms, toWords } from '@chophien/domain/query';
import { sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, leafIdOf } from '../listing';
import { describePlace, listCities } from '../place';
import { LEXICON } from './language';
import { searchDocuments } from './tables';
import { learnWords } from './vocabulary';

/** Raise it when terms or facts change, and the next start rebuilds the older documents. */
export const DOCUMENT_VERSION = 1;

/** Keeps one statement well under PostgreSQL's limit on parameters. */
const BATCH_SIZE = 250;

const NAMING_ATTRIBUTES = ['brand_id', 'model_id', 'property_type'];

/** What a listing is and where, which its own words may not say. */
function namesOf(listing: ListingRow, specs: Spec[]): string {
  const category = findCategory(CATEGORY_TREE, leafIdOf(listing));
  const { address, new_address } = describePlace(listing);
  const otherCities = listCities().filter(({ id }) => listing.other_city_ids.includes(id));

  return [
    category?.root.name,
    category?.child?.name,
    ...specs.filter(({ key }) => NAMING_ATTRIBUTES.includes(key)).map(({ value }) => value),
    address,
    new_address,
    ...otherCities.map(({ name }) => name),
  ].join(' ');
}

/** Built from our own terms, because PostgreSQL's parser knows nothing of Vietnamese. */
function toVector(terms: string[]) {
  return sql`array_to_tsvector(${sql.param([...new Set(terms)])}::text[])`;
}

function readListing(listing: ListingRow) {
  const specs = describeAttributes(leafIdOf(listing), listing.attributes);
  const [title, names] = [toWords(listing.title), toWords(namesOf(listing, specs))];
  const { terms: facts, ...measures } = readFacts({ ...listing, specs }, LEXICON);
  const inTitle = titleTerms(title, LEXICON, listing.category_id);
  const elsewhere = [toWords(listing.body), names].flatMap((words) =>
    textTerms(words, LEXICON, listing.category_id),
  );

  const document = {
    listing_id: listing.id,
    terms: toVector([...inTitle, ...elsewhere, ...facts]),
    title_terms: toVector(inTitle),
    vip_tier: vipTier(listing.services),
    ...measures,
    version: DOCUMENT_VERSION,
  };
  return { document, words: [...title, ...names] };
}

/**
 * Builds or rebuilds search documents. Call it once in the transaction that changes the listings:
 * two calls would lock words out of order, and could deadlock with another transaction.
 */
export async function indexListings(context: Context, rows: readonly ListingRow[]): Promise<void> {
  const read = rows.map(readListing);
  for (let start = 0; start < read.length; start += BATCH_SIZE) {
    await context
      .db()
      .insert(searchDocuments)
      .values(read.slice(start, start + BATCH_SIZE).map(({ document }) => document))
      .onConflictDoUpdate({
        target: searchDocuments.listing_id,
        set: {
          terms: sql`excluded.terms`,
          title_terms: sql`excluded.title_terms`,
          vip_tier: sql`excluded.vip_tier`,
          area: sql`excluded.area`,
          bedrooms: sql`excluded.bedrooms`,
          year: sql`excluded.year`,
          version: sql`excluded.version`,
        },
      });
  }
  await learnWords(
    context,
    read.map(({ words }) => words),
  );
}
